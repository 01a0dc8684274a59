import { existsSync, readFileSync } from 'node:fs';
import type { CDPSession, Page } from '@playwright/test';

interface Megabytes {
  /** What the process alone holds, which is near what Chromium's task manager shows. */
  own: number;
  /** With the browser's code and shared memory. */
  resident: number;
}

/** Reads the memory of the process that holds the page and its workers. Linux only. */
export async function megabytesOf(page: Page): Promise<() => Megabytes> {
  const session = await browserSession(page);
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  return () => {
    const statuses = ids
      .map((id) => `/proc/${id}/status`)
      .filter(existsSync)
      .map((path) => readFileSync(path, 'utf8'));
    if (statuses.length === 0) throw new Error('This benchmark reads memory from /proc, so it needs Linux.');
    const most = (field: RegExp) =>
      Math.max(...statuses.map((status) => Number(field.exec(status)?.[1] ?? 0) / 1000));
    return { own: most(/RssAnon:\s*(\d+)/), resident: most(/VmRSS:\s*(\d+)/) };
  };
}

function browserSession(page: Page): Promise<CDPSession> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The browser has closed.');
  return browser.newBrowserCDPSession();
}

interface HeapUsage {
  usedSize: number;
  embedderHeapUsedSize: number;
  backingStorageSize: number;
}

/** Playwright opens no session on a worker, so commands are relayed by the browser's. */
async function heapOf(session: CDPSession, targetId: string): Promise<HeapUsage> {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
  async function ask<Result>(method: string): Promise<Result> {
    const answer = new Promise<Result>((resolve) => {
      session.on('Target.receivedMessageFromTarget', function hear({ message }) {
        const { id, result } = JSON.parse(message) as { id?: number; result: Result };
        if (id === undefined) return;
        session.off('Target.receivedMessageFromTarget', hear);
        resolve(result);
      });
    });
    await session.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    });
    return answer;
  }
  await ask('HeapProfiler.collectGarbage');
  const usage = await ask<HeapUsage>('Runtime.getHeapUsage');
  await session.send('Target.detachFromTarget', { sessionId });
  return usage;
}

/** The megabytes that the page and each of its workers still hold after a full garbage collection. */
export async function heldByThreads(page: Page): Promise<Map<string, number>> {
  const session = await browserSession(page);
  const { targetInfos } = await session.send('Target.getTargets');
  const held = new Map<string, number>();
  for (const { type, url, targetId } of targetInfos) {
    if (type !== 'worker' && url !== page.url()) continue;
    const name = type === 'worker' ? (/(\w+)-[^/]+$/.exec(url)?.[1] ?? url) : 'page';
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await heapOf(session, targetId);
    held.set(name, (held.get(name) ?? 0) + (usedSize + embedderHeapUsedSize + backingStorageSize) / 1e6);
  }
  await session.detach();
  return held;
}
