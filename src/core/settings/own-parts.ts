import { z } from 'zod';
import { codeSchema } from '../limits';

export const operatorNameSchema = z
  .string()
  .regex(/^\p{L}[\p{L}\p{N}_]{0,63}$/u, 'must be one word, such as CheckUnits');

/** The user's own prompt. `{{input}}`, or `{{column name}}`, marks where a row's text goes. */
export const ownPromptSchema = z.strictObject({
  system: z.string().optional(),
  user: z.string().regex(/\S/, 'must not be empty'),
  /** Passages that no edit may change. */
  locked: z.array(z.string().min(1)).optional(),
});
export type OwnPrompt = z.infer<typeof ownPromptSchema>;

const MOST_TOOLS = 12;
const MOST_ENTRIES = 50_000;

const ownToolSchema = z
  .strictObject({
    name: operatorNameSchema,
    /** For the optimizer. */
    description: z.string().max(500).optional(),
    code: codeSchema.optional(),
    table: z
      .record(z.string(), z.string())
      .refine((table) => Object.keys(table).length <= MOST_ENTRIES, `must have at most ${MOST_ENTRIES} rows`)
      .optional(),
  })
  .refine(
    ({ code, table }) => (code === undefined) !== (table === undefined),
    'must have either code or a table',
  );
export type OwnTool = z.infer<typeof ownToolSchema>;

export const ownToolsSchema = z
  .array(ownToolSchema)
  .max(MOST_TOOLS)
  .refine((tools) => new Set(tools.map(({ name }) => name)).size === tools.length, 'must not repeat a name');
