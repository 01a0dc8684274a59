import { z } from 'zod';
import { hashOf } from '../../core/hash';
import type { Problem } from '../../core/task';
import { rowsIn } from './json-lines';

const Row = z.object({
  question: z.string(),
  answer: z.string(),
  context: z.array(z.tuple([z.string(), z.array(z.string())])),
  supporting_facts: z.array(z.tuple([z.string(), z.int()])),
});

/** The worked solution quotes the sentences that the data set marks as supporting the answer. */
export function problemsIn(bytes: Uint8Array): Problem[] {
  return rowsIn(bytes, Row).map(({ question, answer, context, supporting_facts: facts }) => {
    const passages = context.map(([title, sentences]) => `${title}: ${sentences.join('').trim()}`);
    const input = [...passages, `Question: ${question.trim()}`].join('\n\n');
    const sentencesOf = new Map(context);
    const quotes = facts.flatMap(([title, index]) => {
      const sentence = sentencesOf.get(title)?.[index]?.trim();
      return sentence ? `The passage on ${title} says: ${sentence}` : [];
    });
    return { id: hashOf(input, answer), input, answer, solution: quotes.join('\n') };
  });
}
