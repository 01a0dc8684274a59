/** A reply that cannot be used. The model reads the message and tries again, so it says what to do instead. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
