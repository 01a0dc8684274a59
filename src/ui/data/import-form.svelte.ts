import { messageOf } from '../../core/fault';
import { newRunId } from '../../core/log/run';
import type { Reading } from '../../files/tables/table';
import type { ImportService } from '../../lab/api';
import type { Columns } from '../../tasks/own/columns';
import { MAX_DESCRIPTION_CHARS, MAX_NAME_CHARS, type DatasetCard } from '../../tasks/own/dataset';
import { DEFAULT_SPLITTING, namesOf } from '../../tasks/own/defaults';
import type { ImportOptions } from '../../tasks/own/importing';
import { namesOfColumns } from '../../tasks/own/layout';
import type { Review } from '../../tasks/own/review';
import { SCORER_TEMPLATE } from '../../tasks/own/scorers/code';

/** The import screen's choices, and what the search worker makes of the file under them. */
export class ImportForm {
  pasted = $state.raw('');
  source = $state.raw<Blob | string | null>(null);
  /** What the user has chosen. The rest is guessed. */
  options = $state.raw<ImportOptions>(DEFAULT_SPLITTING);
  /** The review is of earlier options, or there is none yet. */
  busy = $state.raw(false);
  unreadable = $state.raw<string | null>(null);
  review = $state.raw<Review | null>(null);
  name = $state.raw('');
  description = $state.raw('');
  code = $state.raw(SCORER_TEMPLATE);
  rubric = $state.raw('');
  readonly #service: ImportService;
  #token = '';

  constructor(service: ImportService) {
    this.#service = service;
  }

  /** Another sheet or header has other columns, so only the split is kept. */
  open(source: Blob | string, reading: Reading = {}): void {
    if (source !== this.source)
      [this.name, this.review, this.#token] = [namesOf(source).name, null, newRunId()];
    const { testPercent, seed } = this.options;
    const testFile = source === this.source ? this.options.testFile : undefined;
    [this.source, this.options] = [source, { testPercent, seed, testFile, ...reading }];
    void this.#refresh();
  }

  close(): void {
    [this.source, this.review, this.unreadable] = [null, null, null];
  }

  choose(change: ImportOptions): void {
    this.options = { ...this.options, ...change };
    void this.#refresh();
  }

  /** Other answers call for another guess at how to score them. */
  chooseColumns(change: Partial<Columns>): void {
    if (!this.review) return;
    const { table, choices } = this.review;
    const chosen = { ...choices.columns, ...('answer' in change && { fields: [] }), ...change };
    const { input, answer, context, solution, split, fields = [] } = chosen;
    const columns = {
      ...chosen,
      more: chosen.more.filter(
        (place) => ![input, answer, context, solution, split, ...fields].includes(place),
      ),
    };
    this.review = { ...this.review, choices: { ...choices, columns } };
    const guessAgain =
      ('answer' in change || 'options' in change || 'fields' in change) && choices.scorer !== 'code';
    this.choose({
      columns: namesOfColumns(table, columns),
      ...(guessAgain && { scorer: undefined, answerLists: undefined, fields: undefined }),
    });
  }

  /** It takes the place of a split column. */
  chooseTestFile(testFile?: File): void {
    const { columns } = this.options;
    this.choose({ testFile, ...(columns && testFile && { columns: { ...columns, split: null } }) });
  }

  /** Rejects with a message for the user while something stands in the way. */
  async keep(): Promise<DatasetCard> {
    const { source, description, code, options } = this;
    if (source === null) throw new Error('Choose a file first.');
    if (description.trim().length > MAX_DESCRIPTION_CHARS)
      throw new Error(
        `Every prompt holds the description, so keep it within ${MAX_DESCRIPTION_CHARS} characters.`,
      );
    const name = this.name.trim().slice(0, MAX_NAME_CHARS);
    const all = {
      ...options,
      name,
      description,
      ...(options.scorer === 'code' && { code }),
      ...(options.scorer === 'judge' && { rubric: this.rubric }),
    };
    return this.#service.importDataset(source, all, this.#token);
  }

  /** One review at a time: whatever is chosen meanwhile is reviewed next, in one go. */
  async #refresh(): Promise<void> {
    const { source, options } = this;
    if (this.busy || source === null) return;
    this.busy = true;
    const read = await this.#service.reviewImport(source, options, this.#token).catch(messageOf);
    this.busy = false;
    if (this.source !== source || this.options !== options) return this.#refresh();
    this.unreadable = typeof read === 'string' ? read : null;
    if (typeof read !== 'string') this.review = read;
  }
}
