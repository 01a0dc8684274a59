/** One value is longer, or holds more values, than its reader allows. */
export class ValueTooLarge extends Error {}

export interface ValueLimits {
  chars: number;
  /** Counted by its brackets and commas. Each costs far more memory than its few characters. */
  values: number;
}

/** Far more would overflow the stack of whatever checks the value. */
const MAX_DEPTH = 200;
const NO_LIMITS: ValueLimits = { chars: Infinity, values: Infinity };

/**
 * Walks JSON text of any length, and holds one value of it at a time. It only finds where each value ends and leaves
 * the rest to `JSON.parse`, so a value comes out exactly as it went in. Throws a `SyntaxError` at what is not JSON.
 */
export class JsonReader {
  readonly #chunks: AsyncIterator<string>;
  readonly #limits: ValueLimits;
  #text = '';
  #at = 0;

  constructor(chunks: AsyncIterator<string>, limits: ValueLimits) {
    this.#chunks = chunks;
    this.#limits = limits;
  }

  /** The next character that is not white space, or '' at the end. */
  async peek(): Promise<string> {
    do {
      const sign = /[^ \t\r\n]/g;
      sign.lastIndex = this.#at;
      this.#at = sign.exec(this.#text)?.index ?? this.#text.length;
    } while (this.#at === this.#text.length && (await this.#nextChunk()));
    return this.#text.charAt(this.#at);
  }

  /** The names of the object that comes next. After each, the caller must read or skip its value. */
  async *members(): AsyncGenerator<string> {
    await this.#expect('{');
    if (await this.#take('}')) return;
    const names = new Set<string>();
    do {
      const name = await this.value();
      if (typeof name !== 'string' || names.has(name)) throw new SyntaxError('Expected a new name.');
      names.add(name);
      await this.#expect(':');
      yield name;
    } while (await this.#take(','));
    await this.#expect('}');
  }

  /** The values of the list that comes next. */
  async *items(): AsyncGenerator<unknown> {
    await this.#expect('[');
    if (await this.#take(']')) return;
    do yield await this.value();
    while (await this.#take(','));
    await this.#expect(']');
  }

  async value(): Promise<unknown> {
    let json = '';
    await this.#passValue(this.#limits, (piece) => (json += piece));
    return JSON.parse(json);
  }

  /** Passes a value of any size, without checking it. */
  async skip(): Promise<void> {
    await this.#passValue(NO_LIMITS, () => undefined);
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }

  /** Stops before the comma, colon or closing bracket that follows the value. */
  async #passValue(limits: ValueLimits, keep: (piece: string) => void): Promise<void> {
    const scan: Scan = { depth: 0, values: 0, inString: false, escaped: false };
    let chars = 0;
    await this.peek();
    do {
      const start = this.#at;
      this.#at = endOfValue(this.#text, start, scan);
      chars += this.#at - start;
      if (chars > limits.chars || scan.values > limits.values) throw new ValueTooLarge();
      keep(this.#text.slice(start, this.#at));
    } while (this.#at === this.#text.length && (await this.#nextChunk()));
  }

  async #take(sign: string): Promise<boolean> {
    const found = (await this.peek()) === sign;
    if (found) this.#at++;
    return found;
  }

  async #expect(sign: string): Promise<void> {
    if (!(await this.#take(sign))) throw new SyntaxError(`Expected ${sign}.`);
  }

  async #nextChunk(): Promise<boolean> {
    const next = await this.#chunks.next();
    [this.#text, this.#at] = [next.done ? '' : next.value, 0];
    return !next.done;
  }
}

/** What is carried from one chunk of a value to the next. */
interface Scan {
  depth: number;
  values: number;
  inString: boolean;
  escaped: boolean;
}

/** The length of `text` if the value goes on. */
function endOfValue(text: string, start: number, scan: Scan): number {
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (scan.escaped) scan.escaped = false;
    else if (char === '"') scan.inString = !scan.inString;
    else if (scan.inString) scan.escaped = char === '\\';
    else if (char === '{' || char === '[') {
      if (++scan.depth > MAX_DEPTH) throw new SyntaxError('Nested too deeply.');
      scan.values++;
    } else if (char === '}' || char === ']' || char === ',' || char === ':') {
      if (scan.depth === 0) return at;
      if (char === ',') scan.values++;
      else if (char !== ':') scan.depth--;
    }
  }
  return text.length;
}
