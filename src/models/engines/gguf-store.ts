import { hashOf } from '../../core/hash';

// The origin private file system, because a private window's Cache API refuses entries of this size.
const FOLDER = 'a2flow-lab-models';

async function folder(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER, { create: true });
}

function fileNameOf(url: string): string {
  return `${hashOf(url)}.gguf`;
}

/** False on a plain http:// page, and in browsers that cannot stream into a file. */
export async function canKeepGgufs(): Promise<boolean> {
  return 'FileSystemWritableFileStream' in globalThis && (await folder().catch(() => null)) !== null;
}

/** The file kept for an absolute or `local:` address, or null. */
export async function keptGguf(url: string): Promise<File | null> {
  try {
    const file = await (await (await folder()).getFileHandle(fileNameOf(url))).getFile();
    // Content appears all at once when a write ends, so a write that was cut off leaves an empty file.
    return file.size > 0 ? file : null;
  } catch {
    return null;
  }
}

/** All or nothing: if `content` fails, what was kept before stays. */
export async function writeGguf(url: string, content: ReadableStream<Uint8Array>): Promise<File> {
  const handle = await (await folder()).getFileHandle(fileNameOf(url), { create: true });
  await content.pipeTo(await handle.createWritable());
  return handle.getFile();
}

export async function forgetGguf(url: string): Promise<void> {
  if (await keptGguf(url)) await (await folder()).removeEntry(fileNameOf(url));
}
