import { strFromU8, strToU8 } from 'fflate';
import { keepPlace, placeOf } from '../../state/place';
import { readStored, store } from '../../state/stored';
import { classResultSchema, type ClassResult } from './class-results';

const plotSchema = classResultSchema.array();

/** Throws if the address holds a plot that cannot be read. */
export function linkedPlot(): ClassResult[] | null {
  const text = placeOf('plot');
  return text === null ? null : plotSchema.parse(JSON.parse(strFromU8(strToU8(atob(text), true))));
}

export function storedPlot(): ClassResult[] {
  return plotSchema.catch([]).parse(readStored('class'));
}

export function linkPlot(results: readonly ClassResult[]): void {
  keepPlace({ plot: results[0] ? btoa(strFromU8(strToU8(JSON.stringify(results)), true)) : null });
}

export function storePlot(results: readonly ClassResult[]): void {
  store('class', results[0] && results);
}

/** Whether storing the plot that is shown would lose the stored one. */
export function isAnother(stored: readonly ClassResult[], shown: readonly ClassResult[]): boolean {
  return stored.length > 0 && JSON.stringify(stored) !== JSON.stringify(plotSchema.parse(shown));
}
