import { SvelteMap } from 'svelte/reactivity';
import type { Solution } from '../../core/rollout/solve-alone';
import { tokensOf } from '../../core/settings/cost';
import type { Reading, Table } from '../../files/tables/table';
import type { LabService } from '../../lab/api';
import { solveEach, type TrialPlan } from '../../lab/page/trial';
import type { Columns } from '../../tasks/own/columns';
import { inputOf } from '../../tasks/own/inputs';
import { placeNamed } from '../../tasks/own/layout';
import type { Table as Sheet } from '../parts/csv';

type Prediction = Pick<Solution, 'answer' | 'output' | 'trouble' | 'confidence'> & { tokens: number };

const distinct = (inputs: readonly string[]): string[] => [...new Set(inputs)].filter(Boolean);

/** A file's rows and the answers so far. They are kept by the problem's text, so that none is paid for twice. */
export class Predictions {
  readonly file: File;
  readonly reading: Reading;
  readonly name: string;
  readonly table: Table;
  columns: Columns;
  /** One for each row, and empty where the row has no input. */
  inputs = $state.raw<string[]>([]);
  /** How many different problems there are, and how many of them have no prediction yet. */
  total = $state.raw(0);
  left = $state.raw(0);
  readonly #made: SvelteMap<string, Prediction>;

  /** `earlier` is the file that this one replaces, for the same workflow. */
  constructor(
    { file, reading, table, columns }: Pick<Predictions, 'file' | 'reading' | 'table' | 'columns'>,
    earlier?: Predictions,
  ) {
    this.#made = earlier ? earlier.#made : new SvelteMap();
    this.file = file;
    this.reading = reading;
    this.name = file.name;
    this.table = table;
    this.columns = $state.raw(columns);
    this.choose({});
  }

  choose(change: Partial<Columns>): void {
    const chosen = { ...this.columns, ...change };
    const more = chosen.more.filter((place) => place !== chosen.input && place !== chosen.context);
    const columns = (this.columns = { ...chosen, more });
    this.inputs = this.table.rows.map((row) => inputOf(row, this.table.header, columns));
    this.total = distinct(this.inputs).length;
    this.left = this.#waiting().length;
  }

  of(row: number): Prediction | undefined {
    return this.#made.get(this.inputs[row] ?? '');
  }

  /** `named` are the columns of the workflow's task. A file that shows just those is given column by column. */
  async make(service: LabService, plan: TrialPlan, named: readonly string[] = []): Promise<void> {
    const waiting = this.#waiting();
    const { input, context, more, options } = this.columns;
    const shown = [input, context ?? [], more, options].flat();
    const places = named.map((name) => placeNamed(this.table, name));
    const byName = named.length > 1 && String(places.toSorted()) === String(shown.toSorted());
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
    const rows = new Map(this.table.rows.map(({ cells }, i) => [this.inputs[i], cells]));
    const problems = waiting.map((text) =>
      byName
        ? Object.fromEntries(named.map((name, i) => [name, rows.get(text)?.[places[i] ?? -1] ?? '']))
        : text,
    );
    await solveEach(service, plan, problems, ({ answer, output, trouble, confidence, cost }, place) => {
      const input = waiting[place] ?? '';
      if (!this.#made.has(input)) this.left--;
      this.#made.set(input, { answer, output, trouble, confidence, tokens: tokensOf(cost) });
    });
  }

  #waiting(): string[] {
    return distinct(this.inputs).filter((input) => !this.#made.has(input));
  }

  /** Every row as it came, then what the workflow made of it. */
  sheet(): Sheet {
    const { header, rows } = this.table;
    const apart = (name: string): string => (header.includes(name) ? apart(`new ${name}`) : name);
    return {
      columns: [...header, ...['prediction', 'remark', 'tokens', 'full output', 'confidence'].map(apart)],
      rows: rows.map(({ cells }, i) => {
        const made = this.of(i);
        const remark = made ? made.trouble : this.inputs[i] ? 'Not run yet.' : 'The input is empty.';
        return [
          ...cells,
          made?.answer ?? null,
          remark ?? null,
          made?.tokens ?? null,
          made?.output ?? null,
          made?.confidence ?? null,
        ];
      }),
    };
  }
}

/** By run and candidate. They last as long as the page, so that closing the dialog loses nothing. */
export const openFiles = new SvelteMap<string, Predictions>();
