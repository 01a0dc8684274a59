/**
 * The system broke, not a candidate: a refused key, a lost GPU, a failed download, a full disk.
 * A fault is never scored; the run pauses. The message names the cause and ends with what to do next.
 */
export class Fault extends Error {
  override readonly name = 'Fault';
}

/** Goes by name, because an error loses its class when it crosses into another thread. */
export function isFault(error: unknown): error is Fault {
  return error instanceof Error && error.name === 'Fault';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
