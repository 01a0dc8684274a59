import { Fault, messageOf } from '../../../core/fault';
import { trialCapReached } from '../../../core/forecast/forecast';
import { RunLog } from '../../../core/log/log';
import type { Model, Reply } from '../../../core/model/model';
import { capReached } from '../../../core/settings/caps';
import type { Role, RunSettings } from '../../../core/settings/settings';
import { openJournal } from '../../../models/journal/journal';
import type { Solvers } from '../../../core/rollout/solve-alone';

/** For calls outside a run: they meet a cap and a run's checks on refusals, and nothing is stored. */
export function cappedModels(
  { executor, fallback = executor }: Solvers,
  settings: RunSettings,
  tokens: number,
): Solvers {
  const replies = new Map<string, Reply>();
  const journal = openJournal(
    { executor, optimizer: executor, extractor: executor, judge: executor, fallback },
    { get: async (key) => replies.get(key), put: async (key, reply) => void replies.set(key, reply) },
    new RunLog([], { append: () => undefined, trace: async () => undefined }),
    { ...settings, caps: { tokens } },
  );
  const capped = (role: Role, model: Model): Model => ({
    id: model.id,
    contextTokens: model.contextTokens,
    async complete(request, signal) {
      try {
        return (await journal.complete(role, request, signal)).reply;
      } catch (error) {
        const atCap = messageOf(error) === capReached(`${tokens.toLocaleString('en')} tokens`);
        throw atCap ? new Fault(trialCapReached(tokens)) : error;
      }
    },
  });
  return { executor: capped('executor', executor), fallback: capped('fallback', fallback) };
}
