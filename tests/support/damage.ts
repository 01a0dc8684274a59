import fc from 'fast-check';

export const SEEDED = { seed: 8, numRuns: 100 };

const SIGNS = [...'"\\,;:{}[]<>\n\t\0 0-9e'].map((sign) => sign.charCodeAt(0));

/** A good file after a few accidents: bytes changed, lost or doubled, or its end cut off. */
export function damaged(good: string | Uint8Array) {
  const bytes = Buffer.from(good);
  const accident = fc.record({
    kind: fc.constantFrom('change', 'change', 'lose', 'double', 'cut'),
    at: fc.noBias(fc.nat(bytes.length - 1)),
    length: fc.integer({ min: 1, max: 200 }),
    byte: fc.oneof(fc.constantFrom(...SIGNS), fc.nat(255)),
  });
  return fc.array(accident, { minLength: 1, maxLength: 3 }).map((accidents) =>
    accidents.reduce((old, { kind, at, length, byte }) => {
      const rest = {
        change: [Buffer.of(byte), old.subarray(at + 1)],
        lose: [old.subarray(at + length)],
        double: [old.subarray(at, at + length), old.subarray(at)],
        cut: [],
      }[kind];
      return Buffer.concat([old.subarray(0, at), ...rest]);
    }, bytes),
  );
}
