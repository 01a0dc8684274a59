import type { Image } from './heap';

/** Holds images up to a size in all. The one put in longest ago makes room, but the newest always stays. */
export class Images<Key, Value extends { image: Image }> {
  private readonly held = new Map<Key, Value>();
  private bytes = 0;

  constructor(private readonly mostBytes: number) {}

  put(key: Key, value: Value): void {
    this.take(key);
    this.bytes += value.image.length;
    for (const oldest of this.held.keys()) {
      if (this.bytes <= this.mostBytes) break;
      this.take(oldest);
    }
    this.held.set(key, value);
  }

  take(key: Key): Value | undefined {
    const value = this.held.get(key);
    this.held.delete(key);
    this.bytes -= value?.image.length ?? 0;
    return value;
  }
}
