const NAME = 'a2flow-lab/library';

/** Tells every tab, this one too, that the imported tasks or the operator sets have changed. */
export function announceLibraryChange(): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(null);
  channel.close();
}

export function onLibraryChange(listener: () => void): void {
  new BroadcastChannel(NAME).addEventListener('message', listener);
}
