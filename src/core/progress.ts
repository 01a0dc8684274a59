/** How far a download or a model load has come. */
export interface Progress {
  /** In the user's words, such as "Downloading GSM8K". */
  label: string;
  /** From 0 to 1, where known. */
  fraction?: number;
  loadedBytes?: number;
  totalBytes?: number;
}

export interface Loading {
  /** The page's own address, which `./data/` and `./models/` are relative to. */
  pageUrl: string;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}
