export type Route = { screen: 'lab' } | { screen: 'runs' } | { screen: 'run'; id: string };

export const LAB_LINK = '#/';
export const RUNS_LINK = '#/runs';

export function linkToRun(id: string): string {
  return `${RUNS_LINK}/${id}`;
}

/** Any address that is not known leads to the lab. */
export function routeOf(hash: string): Route {
  const [, section, id] = hash.split('/');
  if (section !== 'runs') return { screen: 'lab' };
  return id ? { screen: 'run', id } : { screen: 'runs' };
}
