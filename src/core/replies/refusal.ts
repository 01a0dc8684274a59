/** A reply that cannot be used. The model reads the message and tries again, so it says what to do instead. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** The part of the code that is at fault, as offsets, for an editor to mark. */
  readonly span?: { start: number; end: number };

  constructor(message: string, span?: Refusal['span']) {
    super(message);
    this.span = span && { start: span.start, end: span.end };
  }
}
