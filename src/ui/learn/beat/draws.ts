import { z } from 'zod';

export const DRAWS_PATH = 'recordings/starter-draws.json';

const drawSchema = z.object({
  answer: z.string().nullable(),
  score: z.number(),
  tokens: z.number(),
  confidence: z.number().optional(),
});

const splitSchema = z.object({
  problems: z.array(z.object({ text: z.string(), expected: z.string() })),
  arms: z.array(z.object({ kind: z.enum(['prose', 'program']), draws: z.array(z.array(drawSchema)) })),
});
export type Split = z.infer<typeof splitSchema>;

/** The recording's arms, drawn on its search problems and the first of its test. An arm's place is its number in the recording. */
export const drawsSchema = z.object({ run: z.string(), search: splitSchema, test: splitSchema });
export type Draws = z.infer<typeof drawsSchema>;

export async function loadDraws(): Promise<Draws> {
  return drawsSchema.parse(await (await fetch(DRAWS_PATH)).json());
}
