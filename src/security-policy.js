// The build, the bundled server and the service worker all read this file, so it is JavaScript and imports nothing.

/** @param {Record<string, string>} directives */
function policyOf(directives) {
  return Object.entries({ 'default-src': "'none'", ...directives })
    .map((directive) => directive.join(' '))
    .join('; ');
}

/** Any host, since the user names the endpoint. A pack is read through blob:, and WebLLM's own WASM through data:. */
const ANYWHERE = "'self' https: http: blob: data:";

/**
 * Python's frame inherits this, which is the only reason for data: among the workers.
 * CodeMirror writes inline styles and data: images. With no image or font from elsewhere, a style sends nothing out.
 * @param {string[]} scriptHashes Of the inline scripts, as base64 SHA-256.
 */
export function pagePolicy(scriptHashes) {
  const hashes = scriptHashes.map((hash) => `'sha256-${hash}'`).join(' ');
  return policyOf({
    'script-src': `'self' 'wasm-unsafe-eval' ${hashes}`,
    'worker-src': "'self' blob: data:",
    'connect-src': ANYWHERE,
    'style-src': "'self' 'unsafe-inline'",
    'img-src': "'self' data:",
    'manifest-src': "'self'",
    'base-uri': "'none'",
    'form-action': "'none'",
  });
}

/** A worker takes its policy from its own script's response, not from the page. wllama's threads start from blob:. */
export const WORKER_POLICY = policyOf({
  'script-src': "'self' 'wasm-unsafe-eval'",
  'worker-src': "'self' blob:",
  'connect-src': ANYWHERE,
});

/** For files that are not the lab's. A page among them, once opened, would share the lab's origin and so its keys. */
export const INERT_POLICY = "default-src 'none'; sandbox";
