import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { hashOf } from '../../core/hash';

const SAMPLES = 128;
const SAMPLE_BYTES = 16_384;

export async function startsAsGguf(file: Blob): Promise<boolean> {
  return (await file.slice(0, 4).text()) === 'GGUF';
}

/**
 * Names weights by their size and by evenly spaced samples, since hashing gigabytes would delay every start.
 * Training or quantizing changes bytes throughout a file. Journal keys depend on this, so it must never change.
 */
export async function fingerprintOf(file: Blob): Promise<string> {
  const hash = sha256.create();
  const stride = Math.max(SAMPLE_BYTES, Math.ceil(file.size / SAMPLES));
  for (let start = 0; start < file.size; start += stride) {
    hash.update(new Uint8Array(await file.slice(start, start + SAMPLE_BYTES).arrayBuffer()));
  }
  return hashOf(file.size, bytesToHex(hash.digest()));
}
