import { FILE_LIST, isTheFile, SiteCache, type SiteFile } from '../src/offline/site-cache';
import { WORKER_POLICY } from '../src/security-policy.js';

// TypeScript's own types for a service worker cannot share a project with those for a page.
interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Lasting {
  request: Request;
  respondWith(response: Response | Promise<Response>): void;
}
interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: Fetching;
  message: MessageEvent<{ type?: string } | null>;
}
declare const self: {
  /** The build puts its list here. The plugin adds an entry of its own, for a file that is already listed. */
  __WB_MANIFEST: (SiteFile | { url: string })[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const { scope } = self.registration;
const files = self.__WB_MANIFEST.filter((entry) => 'part' in entry);
const site = new SiteCache(scope, files);

async function install(): Promise<void> {
  // An update brings along whatever this device held, so that it still works offline afterwards.
  await site.keep(['app', ...(self.registration.active ? await site.partsInUse() : ['lessons' as const])]);
}

async function activate(): Promise<void> {
  await self.clients.claim();
  // Another window still runs the earlier build, and may yet need its files. The next update clears them.
  if ((await self.clients.matchAll()).length <= 1) await site.forgetOtherBuilds();
}

async function answer(file: SiteFile, event: Fetching): Promise<Response> {
  const kept = await site.match(file).catch(() => undefined);
  if (kept) return kept;
  const response = await site.download(file);
  if (isTheFile(file, response)) event.waitUntil(site.put(file, response.clone()).catch(() => undefined));
  return response;
}

async function answerEarlierBuild({ request }: Fetching): Promise<Response> {
  return (await site.matchAnyBuild(request.url).catch(() => undefined)) ?? fetch(request);
}

/** Adds what many static hosts cannot send: the headers that WebAssembly threads need, and a worker's policy. */
function withHeaders(path: string, { body, status, statusText, headers: given }: Response): Response {
  const headers = new Headers(given);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  if (path.endsWith('.js')) headers.set('Content-Security-Policy', WORKER_POLICY);
  return new Response(body, { status, statusText, headers });
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

// Whatever gets no answer here goes to the network untouched: other origins, data and models.
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  const file = files.find((listed) => listed.url === path);
  const send = (found: Promise<Response>): void =>
    event.respondWith(found.then((response) => withHeaders(path, response)));
  if (file) send(answer(file, event));
  else if (path === FILE_LIST) event.respondWith(Response.json(files));
  else if (path.startsWith('assets/')) send(answerEarlierBuild(event));
});
