const PREFIX = 'a2flow-lab/';

/** `sessionStorage` ends with the tab, so the next student at the same computer starts afresh. */
type Area = 'localStorage' | 'sessionStorage';

/** Undefined when nothing readable is there. The caller checks the shape. */
export function readStored(name: string, area: Area = 'localStorage'): unknown {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

/** Only for conveniences: a full or blocked storage loses the value in silence. Undefined removes it. */
export function store(name: string, value: unknown, area: Area = 'localStorage'): void {
  try {
    if (value === undefined) globalThis[area].removeItem(PREFIX + name);
    else globalThis[area].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The page works as well without it.
  }
}

/** Removes what is kept here about a run: its model check, the edits that were never entered, and the user's marks. */
export function forgetRun(id: string): void {
  for (const kind of ['report', 'copies', 'marks']) store(`${kind}/${id}`, undefined);
}
