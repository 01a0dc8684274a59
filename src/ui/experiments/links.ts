export const EXPERIMENTS_LINK = '#/experiments';
/** Stands where an id would. */
export const NEW = 'new';

export function linkToExperiment(id: string): string {
  return `${EXPERIMENTS_LINK}/${id}`;
}
