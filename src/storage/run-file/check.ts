import { keyOf } from '../../core/log/event-key';
import type { Run } from '../../core/log/run';
import { applyEvent, emptyView, type RunView } from '../../core/log/view';
import { methodIdSchema } from '../../core/methods/catalogue';
import { clipped } from '../../core/replies/text';
import { withoutKey } from '../../core/settings/model-choice';
import { summaryOf, type Summary } from '../../core/summary/summary';
import { idOfDataset, type Dataset } from '../../tasks/own/dataset';
import type { Part } from './format';
import { partsOf, Unreadable } from './parts';

/** All of a run file but its lists. */
export interface Outline {
  /** With no key. */
  run: Run;
  dataset?: Dataset;
  view: RunView;
}

const INCOHERENT = 'its events are repeated, missing or out of order';

/** Reads the file to its end and checks that its parts fit together. Rejects with a message for the user. */
export async function checkRunFile(file: Blob, onPart?: (part: Part) => void): Promise<Outline> {
  const found: Partial<Outline> = {};
  const keys = new Set<string>();
  let view = emptyView;
  for await (const part of partsOf(file)) {
    onPart?.(part);
    if (part.member === 'run') found.run = part.value;
    if (part.member === 'dataset') found.dataset = part.value;
    if (part.member !== 'events') continue;
    const event = part.value;
    if (keys.has(keyOf(event)) || (event.type === 'proposed' && event.id !== view.candidates.length))
      throw new Unreadable(INCOHERENT);
    keys.add(keyOf(event));
    view = applyEvent(view, event);
  }
  const { run, dataset } = found;
  if (run && !methodIdSchema.safeParse(run.settings.method).success)
    throw new Unreadable(
      `this lab has no method "${clipped(run.settings.method, 40)}"`,
      'Open it in a newer lab.',
    );
  if (!run || !summaryIfAny(run, view)) throw new Unreadable(INCOHERENT);
  const { settings } = run;
  // What may be called and spent is the user's to say, not the file's.
  delete run.chosenEndpoints;
  delete run.allowance;
  if (dataset && idOfDataset(dataset) !== settings.task)
    throw new Unreadable('its data set is not the one that the run used');
  for (const role of ['model', 'optimizer', 'extractor'] as const)
    settings[role] = withoutKey(settings[role]);
  if (settings.fallback) settings.fallback = withoutKey(settings.fallback);
  if (settings.judge) settings.judge = withoutKey(settings.judge);
  return { run, ...(dataset && { dataset }), view };
}

/** A log may name a winner that it never proposed, or a test that it never ran. */
function summaryIfAny(run: Run, view: RunView): Summary | undefined {
  if (view.chosen && !view.candidates[view.chosen.winner]?.proposal) return undefined;
  try {
    return summaryOf(run, view);
  } catch {
    return undefined;
  }
}
