import type { ModelRequest } from '../../src/core/model';
import { keyOf, type EventName } from '../../src/core/run/event-key';
import type { Settings } from '../../src/core/run/settings';
import type { CallStep } from '../../src/core/run/trace';
import { nodeLab } from './node-lab';
import { roleOf } from './scripted-model';

export const askedIn = ({ messages }: Pick<ModelRequest, 'messages'>) => messages.at(-1)!.content;

/** A whole run in a lab of its own, with what its models were asked. */
export async function runOf(settings: Partial<Settings>, answer?: Parameters<typeof nodeLab>[0]) {
  const lab = await nodeLab(answer);
  const outcome = await lab.search(settings);
  const to = (role: ReturnType<typeof roleOf>) => lab.requests.filter((request) => roleOf(request) === role);
  async function callsOf(name: EventName) {
    const trace = await lab.service.trace(outcome.id, keyOf(name));
    return trace!.steps.filter((step): step is CallStep => step.kind === 'call');
  }
  return { ...lab, ...outcome, to, callsOf };
}
