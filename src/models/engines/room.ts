import { Fault } from '../../core/fault';

const MAKE_ROOM = 'Free some disk space, leave private browsing or choose a smaller model, then try again.';

function inMb(bytes: number): string {
  return `${Math.ceil(bytes / 1e6).toLocaleString('en')} MB`;
}

/** Refuses a download that cannot fit before it starts. Passing proves nothing: browsers overstate the room. */
export async function checkRoom(name: string, bytes: number): Promise<void> {
  const { quota, usage = 0 } = (await navigator.storage?.estimate().catch(() => undefined)) ?? {};
  if (quota === undefined || bytes <= Math.max(quota - usage, 0)) return;
  const left = inMb(Math.max(quota - usage, 0));
  throw new Fault(`${name} needs ${inMb(bytes)} of storage, and this browser has ${left} left. ${MAKE_ROOM}`);
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && error.name === 'QuotaExceededError';
}

export function diskFull(name: string): Fault {
  return new Fault(`This browser ran out of storage while saving ${name}. ${MAKE_ROOM}`);
}
