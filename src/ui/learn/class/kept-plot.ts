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
