import { z } from 'zod';
import { UNCAPPED_TOKENS } from '../../../core/forecast/forecast';
import { costOfCandidate } from '../../../core/forecast/unit-costs';
import { viewOf, type RunView } from '../../../core/log/view';
import { changesSchema, settingsAgain } from '../../../core/methods/again';
import { withEntry, withMoreRounds, withPick } from '../../../core/methods/amendment';
import { parseWith } from '../../../core/parse';
import { winnersApart, type Tested } from '../../../core/results/between-runs';
import { asChecked } from '../../../core/rollout/flaw';
import { ownWorkflow } from '../../../core/rollout/own-workflow';
import { solveAlone, type Solution } from '../../../core/rollout/solve-alone';
import { divide, inUse } from '../../../core/settings/division';
import { runsInBrowser, type ModelChoice } from '../../../core/settings/model-choice';
import { capsSchema, givenOperatorsSchema, MAX_ROUNDS } from '../../../core/settings/settings';
import { summaryOf } from '../../../core/summary/summary';
import { operatorsOpenTo } from '../../../core/workflow/open-operators';
import type { Workflow } from '../../../core/workflow/workflow';
import { parcelOf } from '../../../export/parcel';
import { readRun } from '../../../storage/run-store';
import { cardOfTask } from '../../../tasks/own/id';
import { givenProblemSchema, problemFrom, type GivenProblem } from '../../../tasks/own/rows';
import type { Edit, HandsOnService, Keys, OpenedTrial } from '../../api';
import { withCaps } from '../runs/changes';
import type { Runner } from '../runs/runner';
import { borrowModel, loadTask, type Workbench } from '../workbench';
import { cappedModels } from './capped-model';
import { remainsOf } from './deleted-task';
import { embedFor } from '../embeddings';
import type { Model } from '../../../core/model/model';
import { consultsPool } from '../../../core/workflow/syntax';

const editSchema = z.strictObject({
  parent: z.int().min(0),
  code: z.string().optional(),
  operators: givenOperatorsSchema.optional(),
  change: z.string().trim().max(200).optional(),
});

interface Trial {
  closer: AbortController;
  solve?(problem: GivenProblem): Promise<Solution>;
}

function workflowIn(view: RunView, candidate: number): Workflow {
  const workflow = view.candidates[candidate]?.proposal?.workflow;
  if (!workflow) throw new Error(`This run has no workflow #${candidate}. Choose one from its tree.`);
  return workflow;
}

export function handsOnService(bench: Workbench, runner: Runner): HandsOnService {
  const trials = new Map<string, Trial>();

  async function tested(id: string): Promise<Tested> {
    const { run, events } = await readRun(bench.database, id);
    return { run, view: viewOf(events) };
  }

  async function open(id: string, signal = new AbortController().signal) {
    const { run, view } = await tested(id);
    const { task, splits } = await loadTask(bench, run.settings.task, signal);
    const { validation } = divide(splits, run.settings);
    const surroundings = { settings: run.settings, task, validation, sandbox: bench.sandbox, signal };
    async function edited({ parent, code, operators }: Edit): Promise<Workflow> {
      const base = workflowIn(view, parent);
      if (code === undefined && !operators) return base;
      const own = { code: code ?? base.code, operators };
      return ownWorkflow(surroundings, own, { ...base, operators: operatorsOpenTo(base, view) });
    }
    return { view, surroundings, edited };
  }

  async function enter(id: string, edit: Edit, keys: Keys): Promise<{ candidate: number }> {
    const { edited } = await open(id);
    const proposal = { workflow: await edited(edit), change: edit.change || 'Edited by hand', reason: '' };
    let candidate = 0;
    await runner.amend(id, keys, (run, view) => {
      candidate = view.candidates.length;
      return withEntry(run, view, edit.parent, proposal);
    });
    return { candidate };
  }

  async function openTrial(
    trial: Trial,
    id: string,
    edit: Edit,
    keys: Keys,
    tokens?: number,
  ): Promise<OpenedTrial> {
    const { signal } = trial.closer;
    const { view, surroundings, edited } = await open(id, signal);
    const { task, settings } = surroundings;
    if (task.maxSteps !== undefined) {
      throw new Error(`${task.name} is played, so there is no problem to type. Read a game's trace instead.`);
    }
    const workflow = await edited(edit);
    const { concurrency } = settings;
    async function borrowed(choice: ModelChoice): Promise<Model> {
      const { model, giveBack } = await borrowModel(bench, choice, { keys, concurrency, signal });
      if (signal.aborted) giveBack();
      else signal.addEventListener('abort', giveBack);
      signal.throwIfAborted();
      return model;
    }
    const models = {
      executor: await borrowed(settings.model),
      fallback: settings.fallback && (await borrowed(settings.fallback)),
    };
    const free = [settings.model, settings.fallback ?? settings.model].every(runsInBrowser);
    const cap = tokens ?? (free ? undefined : UNCAPPED_TOKENS);
    const capped = cap === undefined ? models : cappedModels(models, settings, cap);
    const validation = inUse(surroundings.validation, task);
    const embed = consultsPool(workflow)
      ? await embedFor(bench, settings, surroundings.validation, signal)
      : undefined;
    trial.solve = (given) => {
      const problem = problemFrom(given, cardOfTask(task)?.layout);
      if (!problem.input.trim()) throw new Error('The problem is empty. Give some text.');
      return solveAlone({ ...surroundings, validation, embed }, capped, workflow, problem);
    };
    return { concurrency, cap, cost: costOfCandidate(settings, view, edit.parent) };
  }

  return {
    enter: async (id, edit, keys) => enter(id, parseWith(editSchema, edit, 'edits'), keys).catch(asChecked),
    async addRounds(id, rounds, keys, caps) {
      const wanted = z.object({ rounds: z.int().min(1).max(MAX_ROUNDS), caps: capsSchema.optional() });
      parseWith(wanted, { rounds, caps });
      await runner.amend(id, keys, (run, view) =>
        withMoreRounds({ ...run, settings: withCaps(run.settings, caps) }, view, rounds),
      );
    },
    async pick(id, candidate, keys) {
      const { task } = (await open(id)).surroundings;
      await runner.amend(id, keys, (run, view) => withPick(run, view, candidate, task));
    },
    async openTrial(name, id, edit, keys, tokens) {
      parseWith(capsSchema, { tokens }, 'caps');
      const trial = { closer: new AbortController() };
      trials.set(name, trial);
      return openTrial(trial, id, parseWith(editSchema, edit, 'edits'), keys, tokens).catch(asChecked);
    },
    async solve(name, input) {
      const solve = trials.get(name)?.solve;
      if (!solve) throw new DOMException('The trial is closed.', 'AbortError');
      return solve(parseWith(givenProblemSchema, input, 'problems'));
    },
    async closeTrial(name) {
      trials.get(name)?.closer.abort();
      trials.delete(name);
    },
    async again(id, what, changes = {}) {
      const { run, view } = await tested(id);
      return settingsAgain(run, view, what, parseWith(changesSchema, changes));
    },
    compare: async (first, second) => winnersApart(await tested(first), await tested(second)),
    async parcel(id, given) {
      const { run, view } = await tested(id);
      const candidate = given ?? summaryOf(run, view).best?.id ?? 0;
      const workflow = workflowIn(view, candidate);
      const surroundings = remainsOf(run, workflow) ?? (await open(id)).surroundings;
      return parcelOf(run, view, { candidate, workflow }, surroundings);
    },
  };
}
