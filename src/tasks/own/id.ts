export const OWN_PREFIX = 'own-';

export function isOwnTask(id: string): boolean {
  return id.startsWith(OWN_PREFIX);
}
