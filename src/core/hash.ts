import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** 96 bits of the SHA-256 of the parts as JSON. Stored keys depend on it, so it must never change. */
export function hashOf(...parts: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts)))).slice(0, 24);
}

/** From 1 to 2³¹ − 2: WebLLM throws on a negative seed, and some servers read 0 as "no seed". */
export function seedOf(...parts: unknown[]): number {
  return (parseInt(hashOf(...parts).slice(0, 12), 16) % (2 ** 31 - 2)) + 1;
}
