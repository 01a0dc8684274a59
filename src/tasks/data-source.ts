export interface DataFile {
  /** Relative to a data folder, such as `gsm8k/gsm8k_test.jsonl`. */
  file: string;
  sha256: string;
  bytes: number;
  /** Pinned to a commit. */
  url: string;
  mirrors: readonly string[];
}

export interface DataSource {
  /**
   * The files' bytes, verified and in the same order. `name` is the task's, for progress and messages.
   * Rejects with a `Fault` or the abort reason.
   */
  read(name: string, files: readonly DataFile[]): Promise<Uint8Array[]>;
}
