import { z } from 'zod';
import type { Run } from '../log/run';
import type { RunView } from '../log/view';
import { settingsSchema, type OwnWorkflow, type Settings } from '../settings/settings';
import { isOwnTool } from '../workflow/operator';
import { callsIn } from '../workflow/plan';
import { operatorsUsed } from '../workflow/syntax';
import type { Workflow } from '../workflow/workflow';
import { methodOf } from './catalogue';

export type Again = 'retest' | 'search-on';

export const changesSchema = settingsSchema.omit({ startFrom: true, prompt: true }).partial();
export type AgainChanges = z.infer<typeof changesSchema>;

/** With all that it needs to send the same prompts in another run. */
export function asOwn(workflow: Workflow): OwnWorkflow {
  const { code, plan, examples } = workflow;
  const asksNone = plan && callsIn(plan).every(({ classifier }) => classifier);
  const operators = asksNone ? [] : operatorsUsed(workflow).filter((operator) => !isOwnTool(operator));
  return {
    code,
    operators: operators.map((operator) => ({ name: operator.name, code: operator.code })),
    ...(plan && { plan }),
    ...(examples && { examples }),
  };
}

/** A new run that tests a run's winner again, or searches on from it. What `changes` leaves out stays as it was. */
export function settingsAgain(
  { id, settings, shapedBy, imported }: Run,
  view: RunView,
  what: Again,
  changes: AgainChanges,
): Settings {
  const workflow = view.candidates[view.chosen?.winner ?? -1]?.proposal?.workflow;
  if (!workflow) throw new Error('This run has no winner yet. Let it finish first.');
  const { model = settings.model } = changes;
  // Whoever names a model has chosen where calls go, and a file must not add places of its own.
  const follows = (role: 'optimizer' | 'extractor') =>
    what === 'retest' || (changes.model && (imported || settings[role].name === settings.model.name))
      ? model
      : settings[role];
  const kept = (role: 'fallback' | 'judge') =>
    settings[role] && (imported && changes.model ? model : settings[role]);
  const { baseline, strategy, operators: ownOperators } = methodOf(settings);
  const goesOn = !baseline && strategy.heeds?.includes('startFrom');
  const extracted = !ownOperators && view.operators?.[0] ? view.operators : undefined;
  const own: Partial<Settings> =
    what === 'retest'
      ? { testOnly: true, controls: false, retests: id, operators: undefined, ablation: undefined }
      : {
          ...{ testOnly: undefined, controls: undefined, retests: undefined },
          ...(!goesOn && { method: 'a2flow', proposer: undefined, rounds: undefined }),
          ablation: settings.ablation === 'no-memory' ? settings.ablation : undefined,
          operators: extracted?.map(({ name, code, instruction }) => ({ name, code, instruction })),
        };
  return {
    ...settings,
    ...{ model, optimizer: follows('optimizer'), extractor: follows('extractor') },
    ...{
      fallback: kept('fallback'),
      judge: kept('judge'),
      concurrency: changes.model ? undefined : settings.concurrency,
    },
    ...{ prompt: undefined, repliesFrom: undefined, startFrom: asOwn(workflow), shapedBy },
    ...own,
    ...changes,
  };
}
