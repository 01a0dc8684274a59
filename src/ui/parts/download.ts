const DOWNLOAD_START_MS = 60_000;

/** Hands a file to the browser as a download. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
}

/** "Score by round" and "svg" give score-by-round.svg. */
export function fileNameOf(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['data'];
  return `${words.join('-')}.${extension}`;
}
