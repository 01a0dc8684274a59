export type Route =
  | { screen: 'lab' }
  | { screen: 'runs' }
  | { screen: 'run'; id: string }
  | { screen: 'compare'; ids: string[] };

export const LAB_LINK = '#/';
export const RUNS_LINK = '#/runs';

export function linkToRun(id: string): string {
  return `${RUNS_LINK}/${id}`;
}

export const MOST_COMPARED = 6;

export function linkToComparison(ids: readonly string[]): string {
  return `#/compare/${ids.join(',')}`;
}

/** Any address that is not known leads to the lab. */
export function routeOf(hash: string): Route {
  const [, section, id] = hash.split('/');
  if (section === 'compare')
    return id ? { screen: 'compare', ids: [...new Set(id.split(','))] } : { screen: 'runs' };
  if (section !== 'runs') return { screen: 'lab' };
  return id ? { screen: 'run', id } : { screen: 'runs' };
}
