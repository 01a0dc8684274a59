import type { z } from 'zod';

export function rowsIn<Row>(bytes: Uint8Array, schema: z.ZodType<Row>): Row[] {
  const lines = new TextDecoder().decode(bytes).trimEnd().split('\n');
  return lines.map((line) => schema.parse(JSON.parse(line)));
}
