/** Asks the browser never to clear the lab's storage by itself, and says whether it agrees. Never rejects. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

let firstAnswer: Promise<boolean> | undefined;

/** Asks once for each visit, since Firefox puts the question to the user. */
export async function willPersist(): Promise<boolean> {
  return (await isPersistent()) || (firstAnswer ??= askToPersist());
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
