// The only script in Python's frame. It is inlined as text, and the page's policy names its hash.
addEventListener('message', ({ source, data, ports }) => {
  if (source !== parent) return;
  const [python, status] = /** @type {[MessagePort, MessagePort]} */ (ports);
  // In an opaque origin a worker starts from a data: URL, but not from a blob: one. It inherits the frame's policy.
  const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(data.worker)}`;
  const worker = new Worker(url, { type: 'module' });
  Object.assign(window, { worker });
  worker.onmessage = () => status.postMessage(true);
  worker.onerror = () => status.postMessage(false);
  worker.postMessage(data.files, [python, ...Object.values(data.files)]);
});
