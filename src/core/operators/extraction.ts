import type { RunContext } from '../run/context';
import { draftFromCases } from './cases';
import { cluster } from './clustering';
import { extractDeeply } from './deep-extraction';

/** A2Flow's three stages. A step that gives nothing usable passes its input on; if no case gives any, there are none. */
export async function extractOperators(context: RunContext): Promise<void> {
  await context.log.once({ type: 'extracted' }, context.signal, async () => {
    const drafts = await draftFromCases(context);
    if (drafts.length === 0) return { operators: [] };
    return { operators: await extractDeeply(context, await cluster(context, drafts)) };
  });
}
