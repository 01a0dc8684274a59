export interface PythonRun {
  /** An `Ending`. It comes from a thread that has run untrusted code, so it is parsed before use. */
  endingJson: string;
  /** The run may have changed something outside the interpreter's memory: use a new thread for the next. */
  spoilt: boolean;
}

/** Takes one call at a time. */
export interface Python {
  load(): Promise<void>;
  /** An empty source runs nothing, and shows that the thread is alive. */
  run(source: string, inputJson: string): Promise<PythonRun>;
}

export interface PythonThread {
  python: Python;
  terminate(): void;
}

/** The page's part. It holds one frame at a time. */
export interface PythonFrames {
  /** Resolves once a new frame's worker serves a `Python` on `port`. */
  open(port: MessagePort): Promise<void>;
  close(): Promise<void>;
}

/** The frame can fetch nothing, so it is handed all of Pyodide that is not in its worker's script. */
export type PyodideFiles = Record<'wasm' | 'stdlib' | 'lock', ArrayBuffer>;
