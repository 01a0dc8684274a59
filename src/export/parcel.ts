import type { Run } from '../core/log/run';
import type { RunView } from '../core/log/view';
import { resultOf } from '../core/results/result';
import { verdictOf } from '../core/results/verdict';
import { inUse, type Validation } from '../core/settings/division';
import { contextTokensOf, type ModelChoice, type ProviderChoice } from '../core/settings/model-choice';
import type { RunSettings } from '../core/settings/settings';
import { exampleOf, examplesOf, placesOf } from '../core/workflow/examples';
import { callsIn } from '../core/workflow/plan';
import { consultsPool, operatorsUsed } from '../core/workflow/syntax';
import type { Example, Workflow } from '../core/workflow/workflow';
import type { TaskEntry } from '../tasks/catalogue';
import type { OwnDescription } from '../tasks/own/brief';
import { cardOfTask } from '../tasks/own/id';
import { needsOf, type Need } from './needs';

/** The settings that decide a rollout. */
type Deciding =
  | 'scorer'
  | 'memory'
  | 'tools'
  | 'seed'
  | 'temperature'
  | 'sampleTemperature'
  | 'replyTokens'
  | 'combining'
  | 'typedCommands'
  | 'nearness'
  | 'myTools';

export interface Server {
  baseUrl?: string;
  model: string;
  contextTokens: number;
  reasoningEffort?: ProviderChoice['reasoningEffort'];
}

/** What an exported module runs on. */
export interface Contents {
  workflow: string;
  /** Code by name. */
  operators: Record<string, string>;
  settings: Pick<RunSettings, Deciding> & { task: string | OwnDescription; tokensPerProblem?: number };
  server: Server & { concurrency: number; fallback?: Server };
  /** These two are the only rows of the task's data that leave with it. `pool` is for a step that shows the nearest. */
  examples: Example[];
  pool: Example[];
}

export interface Parcel {
  contents: Contents;
  /** Its steps, for the formats that are not JavaScript. */
  workflow: Workflow;
  /** For the reader. */
  about: {
    candidate: number;
    task: Pick<TaskEntry, 'name' | 'credit' | 'licence'>;
    /** What is known of how good it is. */
    evidence: string;
    /** What the caller has to give `solve` beside the problem. */
    needs: Need[];
  };
}

/** Written code may work the number out, so any mention of examples takes them all. */
function examplesShown({ plan, code }: Pick<Workflow, 'plan' | 'code'>): number {
  if (plan)
    return Math.max(
      0,
      ...callsIn(plan).map((call) =>
        call.code ? examplesShown({ code: call.code }) : 1 + Math.max(-1, ...placesOf(call.examples ?? 0)),
      ),
    );
  return /\bexamples\b/.test(code) ? Infinity : 0;
}

/** The user's own task travels without its rows, and without the code that scores against them. */
function describe(task: TaskEntry): Contents['settings']['task'] {
  const card = cardOfTask(task);
  if (!card) return task.id;
  const { id, name, description, scorer, labels, decimalComma, fields, layout } = card;
  return { id, name, description, scorer, labels, decimalComma, fields, layout, code: '' };
}

export const COMPATIBLE_URLS: Partial<Record<ModelChoice['kind'], string>> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com/v1',
  gemini: 'https://generativelanguage.googleapis.com/v1beta/openai',
  openrouter: 'https://openrouter.ai/api/v1',
  deepseek: 'https://api.deepseek.com',
};

/** None for a run from a file, which could name any address: the module would send the user's key there. */
function addressOf(model: ModelChoice, imported: boolean): string | undefined {
  if (imported) return undefined;
  return model.kind === 'openai-compatible' ? model.baseUrl : COMPATIBLE_URLS[model.kind];
}

function evidenceOn(view: RunView, candidate: number): string {
  const result = resultOf(view);
  if (result?.winner.entrant === candidate) return verdictOf(result);
  return 'It has no result on the test split, so its score in the search may owe much to luck.';
}

/** A table may be private, so a tool that no step names stays behind. */
function toolsOf({ myTools = [] }: RunSettings, operators: Workflow['operators']): RunSettings['myTools'] {
  const users = operators.map(({ code }) => code).filter((code) => /\btools\b/.test(code));
  const used = myTools.filter(({ name }) => users.some((code) => code.includes(name)));
  return used[0] ? used : undefined;
}

export function parcelOf(
  { settings, imported }: Run,
  view: RunView,
  { candidate, workflow }: { candidate: number; workflow: Workflow },
  { task, validation }: { task: TaskEntry; validation: Validation },
): Parcel {
  const { model, scorer, memory, tools, seed, temperature, sampleTemperature, replyTokens, caps } = settings;
  // Written code can reach an operator without naming it, as in `ops[name]`.
  const operators = workflow.plan ? operatorsUsed(workflow) : workflow.operators;
  const serverOf = (choice: ModelChoice): Server => ({
    baseUrl: addressOf(choice, imported),
    model: choice.name,
    contextTokens: contextTokensOf(choice),
    ...('reasoningEffort' in choice && { reasoningEffort: choice.reasoningEffort }),
  });
  const consults = consultsPool(workflow);
  return {
    contents: {
      workflow: workflow.code,
      operators: Object.fromEntries(operators.map(({ name, code }) => [name, code])),
      settings: {
        ...{ task: describe(task), scorer, memory, tools, seed, temperature, sampleTemperature, replyTokens },
        ...{ combining: settings.combining, typedCommands: settings.typedCommands },
        nearness: consults ? settings.nearness : undefined,
        myTools: toolsOf(settings, operators),
        tokensPerProblem: caps.tokensPerProblem,
      },
      server: {
        ...serverOf(model),
        concurrency: settings.concurrency,
        ...(settings.fallback &&
          /\bfallback\b/.test(workflow.code) && { fallback: serverOf(settings.fallback) }),
      },
      examples: examplesOf(workflow, validation.examples).slice(0, examplesShown(workflow)),
      pool: consults ? inUse(validation, task).examples.map(exampleOf) : [],
    },
    workflow: { ...workflow, operators },
    about: {
      candidate,
      task: { name: task.name, credit: task.credit, licence: task.licence },
      evidence: evidenceOn(view, candidate),
      needs: needsOf(task, workflow),
    },
  };
}
