const PREFIX = 'a2flow-lab/';

/** Undefined when nothing readable is there. The caller checks the shape. */
export function readStored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

/** Only for conveniences: a full or blocked storage loses the value in silence. Undefined removes it. */
export function store(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The page works as well without it.
  }
}

/** Removes what is kept here about a run: its model check, the edits that were never entered, and the user's marks. */
export function forgetRun(id: string): void {
  for (const kind of ['report', 'copies', 'marks']) store(`${kind}/${id}`, undefined);
}
