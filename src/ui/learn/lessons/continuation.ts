import { allowanceFor } from '../../../core/forecast/forecast';
import type { ScoredCandidate } from '../../../core/log/archive';
import type { Proposal } from '../../../core/log/events';
import { newRunId } from '../../../core/log/run';
import { PROTOCOL } from '../../../core/methods/protocol';
import { unflawed } from '../../../core/rollout/flaw';
import type { ModelChoice } from '../../../core/settings/model-choice';
import { applyEdit, describeEdit, type Edit } from '../../../core/workflow/edits';
import { fingerprintOf } from '../../../core/workflow/fingerprint';
import { operatorsOpenTo } from '../../../core/workflow/open-operators';
import { callsIn } from '../../../core/workflow/plan';
import { planOf } from '../../../core/workflow/workflow';
import type { Keys, LabService } from '../../../lab/api';
import { writeRunFile, type RunFile } from '../../../storage/run-file';
import type { Recording } from './recording';

export interface OwnEdit extends Pick<Proposal, 'workflow' | 'change'> {
  parent: number;
  /** The edit without the user's text. */
  title: string;
  needsText: boolean;
}

/** Cheap edits of a parent's last step that the recording has not tried. `text` is the user's instruction. */
export function ownEdits({ view }: Recording, parent: ScoredCandidate, text: string): OwnEdit[] {
  const plan = planOf(parent.workflow);
  const operators = operatorsOpenTo(parent.workflow, view);
  const step = callsIn(plan).length;
  const edits: Edit[] = [
    { kind: 'instruct', step, text },
    { kind: 'vote', step, samples: 3 },
    { kind: 'examples', step, count: 2 },
    ...(view.operators ?? []).flatMap(({ name: operator }): Edit[] => [
      { kind: 'replace', step, operator },
      { kind: 'add', after: step, operator },
    ]),
  ];
  const tried = new Set(view.candidates.map(({ proposal }) => proposal && fingerprintOf(proposal.workflow)));
  return edits
    .map((edit) => ({
      parent: parent.id,
      workflow: applyEdit({ ...parent.workflow, operators }, edit),
      change: describeEdit(plan, edit),
      title: describeEdit(plan, 'text' in edit ? { ...edit, text: '' } : edit),
      needsText: 'text' in edit,
    }))
    .filter(({ needsText, workflow }) => needsText || !tried.has(fingerprintOf(workflow)));
}

/** The recording as a run of the user's own, in which every further call goes to their model. */
export function continuationOf({ file, run, view }: Recording, model: ModelChoice): RunFile {
  const settings = { ...run.settings, model, optimizer: model, extractor: model };
  return {
    ...file,
    run: {
      ...run,
      id: newRunId(),
      journal: newRunId(),
      createdAt: new Date().toISOString(),
      name: 'The recording, with my edit',
      // The point is to pay for one edit, so the recorded scores stand. The run says whose they are.
      protocol: PROTOCOL,
      settings,
      imported: false,
      allowance: allowanceFor({ settings, imported: true }, view),
      continues: { model: run.settings.model.name, after: view.candidates.length - 1 },
    },
  };
}

const MOST_CHANGE_LETTERS = 200;

/** Stores the continuation and sets its new workflow scoring. Gives the run's id; if it rejects, nothing is left stored. */
export async function continueRecording(
  service: LabService,
  file: RunFile,
  { parent, workflow, change }: OwnEdit,
  keys: Keys,
): Promise<string> {
  const { id } = await service.adoptRun(await writeRunFile(file));
  try {
    const edit = { parent, code: workflow.code, change: change.slice(0, MOST_CHANGE_LETTERS) };
    unflawed(await service.enter(id, edit, keys));
    return id;
  } catch (error) {
    await service.deleteRun(id);
    throw error;
  }
}
