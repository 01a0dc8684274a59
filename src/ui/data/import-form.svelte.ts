import { messageOf } from '../../core/fault';
import type { Remedy } from '../../tasks/own/answers';
import { guessChoices, guessScorer, type Choices } from '../../tasks/own/choices';
import type { Columns } from '../../tasks/own/columns';
import { MAX_DESCRIPTION_CHARS, MAX_NAME_CHARS, type Dataset } from '../../tasks/own/dataset';
import { BadRow, examplesOf } from '../../tasks/own/examples';
import { DESCRIPTIONS, namesOf } from '../../tasks/own/importing';
import { readTable } from '../../tasks/own/read-table';
import { SCORER_TEMPLATE } from '../../tasks/own/scorers/code';
import { DEFAULT_SPLITTING, splitOf } from '../../tasks/own/split';
import type { Reading, Table } from '../../tasks/own/table';

interface Obstacle {
  obstacle: string;
  remedy?: Remedy;
}

function orObstacle<T>(step: () => T): T | Obstacle {
  try {
    return step();
  } catch (error) {
    return { obstacle: messageOf(error), remedy: error instanceof BadRow ? error.remedy : undefined };
  }
}

/** The import screen's choices, and what they make of the file. Each step is redone only when its own inputs change. */
export class ImportForm {
  pasted = $state.raw('');
  source = $state.raw<Blob | string | null>(null);
  reading = $state.raw<Reading>({});
  busy = $state.raw(false);
  unreadable = $state.raw<string | null>(null);
  table = $state.raw<Table | null>(null);
  choices = $state.raw<Choices | null>(null);
  name = $state.raw('');
  description = $state.raw('');
  code = $state.raw(SCORER_TEMPLATE);
  testPercent = $state.raw<number | undefined>(DEFAULT_SPLITTING.testPercent);
  seed = $state.raw<number | undefined>(DEFAULT_SPLITTING.seed);

  readonly rows = $derived.by(() => {
    const { table, choices } = this;
    return table && choices && orObstacle(() => examplesOf(table, choices));
  });

  readonly split = $derived.by(() => {
    const { rows, choices, testPercent = NaN, seed = DEFAULT_SPLITTING.seed } = this;
    if (!rows || !choices) return null;
    return 'obstacle' in rows
      ? rows
      : orObstacle(() => splitOf(rows.examples, choices.scorer, { testPercent, seed }));
  });

  readonly warnings: string[] = $derived(
    [this.rows, this.split].flatMap((step) => (step && 'warnings' in step ? step.warnings : [])),
  );

  async open(source: Blob | string, reading: Reading = {}): Promise<void> {
    if (source !== this.source) [this.name, this.table] = [namesOf(source).name, null];
    [this.source, this.reading, this.busy] = [source, reading, true];
    const read = await readTable(source, reading).catch(messageOf);
    // A later file, or a later digit of the header's row, has overtaken this one.
    if (this.reading !== reading) return;
    this.busy = false;
    this.unreadable = typeof read === 'string' ? read : null;
    if (typeof read !== 'string') [this.table, this.choices] = [read, guessChoices(read)];
  }

  close(): void {
    [this.source, this.table, this.unreadable, this.reading, this.busy] = [null, null, null, {}, false];
  }

  choose(change: Partial<Choices>): void {
    if (this.choices) this.choices = { ...this.choices, ...change };
  }

  /** Other answers call for another guess at the scorer. */
  chooseColumns(change: Partial<Columns>): void {
    if (!this.table || !this.choices) return;
    const columns = { ...this.choices.columns, ...change };
    const guessAgain = ('answer' in change || 'options' in change) && this.choices.scorer !== 'code';
    this.choose({ columns, ...(guessAgain && { scorer: guessScorer(this.table, columns) }) });
  }

  /** Throws a message for the user while something stands in the way. */
  dataset(): Dataset {
    const { source, choices, split, unreadable } = this;
    if (unreadable || source === null || !choices || !split)
      throw new Error(unreadable ?? 'Choose a file first.');
    if ('obstacle' in split) throw new Error(split.obstacle);
    const description = this.description.trim() || DESCRIPTIONS[choices.scorer];
    if (description.length > MAX_DESCRIPTION_CHARS)
      throw new Error(
        `Every prompt holds the description, so keep it within ${MAX_DESCRIPTION_CHARS} characters.`,
      );
    const names = namesOf(source);
    return {
      name: this.name.trim().slice(0, MAX_NAME_CHARS) || names.name,
      source: names.source,
      description,
      scorer: choices.scorer,
      code: choices.scorer === 'code' ? this.code : '',
      validation: split.validation,
      test: split.test,
    };
  }
}
