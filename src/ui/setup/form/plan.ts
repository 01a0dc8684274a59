import { expectedSpend } from '../../../core/forecast/estimate';
import { capObstacle } from '../../../core/forecast/feasibility';
import { mostSpend, topOf } from '../../../core/forecast/forecast';
import {
  minutesOfRun,
  sizeFor,
  withDefaultsOn,
  withDefaultsThatFit,
  type Patience,
  type Speed,
} from '../../../core/forecast/sizing';
import { whyUnsuited } from '../../../core/forecast/suits';
import type { Allowance } from '../../../core/log/run';
import { plainRule } from '../../../core/parse';
import { dollarsOf, NO_SPEND, totalOf, type Cost, type Spend } from '../../../core/settings/cost';
import { fittedSizes } from '../../../core/settings/division';
import { runsInBrowser, type ModelChoice } from '../../../core/settings/model-choice';
import type { OwnPrompt } from '../../../core/settings/own-parts';
import {
  runSettingsSchema,
  type Caps,
  type Role,
  type RunSettings,
  type Settings,
} from '../../../core/settings/settings';
import { faultOfPrompt } from '../../../core/workflow/own-prompt';
import type { LibrarySet } from '../../../storage/operator-sets';
import type { TaskEntry } from '../../../tasks/catalogue';
import { CAP_LABELS } from '../../state/names';
import { hasLevels, LEVELS, splitSizes } from '../../wording/split-sizes';
import { NUMBER_FIELDS, SIZE_NAMES } from './advanced-fields';
import type { Draft } from './draft';
import { settingsOfMethod } from './method-choice';
import { pricesFor } from './prices';

/** What the form would start, and what that is expected to take. */
export interface Plan {
  /** To hand to `start`. */
  settings: Settings;
  /** The same with the preset applied and the sizes fitted to the task. */
  full: RunSettings;
  /** Sentences, by the path of the setting. The models' own faults are not among them. */
  faults: Record<string, string>;
  /** Null when a fault leaves nothing to reckon with. */
  forecast: {
    cost: Cost;
    minutes: number | null;
    dollars: number | null;
    top: Allowance & { minutes: number | null };
  } | null;
  /** `unmeasured`: the plain preset, since the speed is not known. `too-small`: this is the smallest run, and it is over. */
  sizing: 'as-set' | 'unmeasured' | 'fitted' | 'too-small';
}

export interface Cast {
  models: Record<Role, ModelChoice>;
  speeds: Partial<Record<Role, Speed>>;
  /** The set that the draft names, if the library holds it. */
  set?: LibrarySet;
}

export function planOf(draft: Draft, task: TaskEntry, { models, speeds, set }: Cast): Plan {
  const given = set && draft.method.method === 'a2flow' && givenOperators(set);
  const asked = { ...settingsOf(draft, task, models), ...given };
  const unsized = withDefaultsOn(asked, task);
  const faults = faultsOf(draft, unsized);
  const unsendable = unsized.prompt && faultOfPrompt(unsized.prompt, task.columns);
  if (unsendable) faults.prompt = unsendable;
  if (Object.keys(faults).length > 0) {
    return { settings: asked, full: unsized, faults, forecast: null, sizing: 'as-set' };
  }

  const available = splitSizes(task, draft.maxLevel);
  const patience = patienceOf(draft, speeds.executor);
  const sized = patience && sizeFor(unsized, available, patience);
  const settings = { ...asked, ...sized?.size };
  const wanted = withDefaultsThatFit(settings, task);
  const full = { ...wanted, ...fittedSizes(wanted, available) };
  const unsuited = whyUnsuited(full, task);
  if (unsuited) return { settings, full, faults: { method: unsuited }, forecast: null, sizing: 'as-set' };

  const tooTight = capObstacle(full);
  if (tooTight) return { settings, full, faults: { caps: tooTight }, forecast: null, sizing: 'as-set' };

  const spend = expectedSpend(full);
  const { executor } = speeds;
  const minutesOf = (work: Spend) => (executor ? minutesOfRun(work, { ...speeds, executor }, full) : null);
  const top = {
    ...withinCaps(topOf({ settings: full, imported: false }), full.caps),
    minutes: minutesOf(mostSpend(full)),
  };
  return {
    settings,
    full,
    faults,
    forecast: { cost: totalOf(spend), minutes: minutesOf(spend), dollars: dollarsOf(spend, full), top },
    sizing: sized ? (sized.fits ? 'fitted' : 'too-small') : fitOf(draft) ? 'unmeasured' : 'as-set',
  };
}

function withinCaps({ calls, tokens, dollars }: Allowance, caps: Caps): Allowance {
  return {
    calls: Math.min(calls, caps.calls ?? Infinity),
    tokens: Math.min(tokens, caps.tokens ?? Infinity),
    dollars: dollars && Math.min(dollars, caps.dollars ?? Infinity),
  };
}

export function hasOwnSizes({ advanced }: Draft): boolean {
  return SIZE_NAMES.some((name) => advanced[name] !== undefined);
}

/** What the run is sized to. Only `quick` is, and a size that the user typed always stands. */
export function fitOf(draft: Draft): 'minutes' | 'dollars' | null {
  return draft.preset !== 'quick' || draft.fit === 'preset' || hasOwnSizes(draft) ? null : draft.fit;
}

function patienceOf(draft: Draft, speed: Speed | undefined): Patience | undefined {
  const fit = fitOf(draft);
  if (fit === 'dollars') return { dollars: draft.dollars ?? 0 };
  return fit && speed ? { minutes: draft.minutes ?? 0, speed } : undefined;
}

function settingsOf(draft: Draft, task: TaskEntry, models: Cast['models']): Settings {
  const priced = Object.values(models).flatMap((choice) => (runsInBrowser(choice) ? [] : choice.name));
  return {
    ...settingsOfMethod(draft.method),
    ...filled(draft.advanced),
    task: task.id,
    preset: draft.preset,
    model: models.executor,
    optimizer: models.optimizer,
    extractor: models.extractor,
    ...(draft.fallback && { fallback: models.fallback }),
    ...(hasLevels(task) && draft.maxLevel < LEVELS && { maxLevel: draft.maxLevel }),
    ...(draft.startFrom && { startFrom: draft.startFrom }),
    ...(task.judged && { judge: models.judge }),
    ...(draft.prompt?.on && { prompt: promptOf(draft.prompt) }),
    ...(draft.myTools?.[0] && { myTools: draft.myTools }),
    caps: filled(draft.caps),
    prices: pricesFor(priced, draft.prices),
  };
}

function promptOf({ system, user, locked }: NonNullable<Draft['prompt']>): OwnPrompt {
  const passages = locked.split('\n').filter((line) => line.trim());
  return { ...(system.trim() && { system }), user, ...(passages[0] && { locked: passages }) };
}

function givenOperators({ operators, task, taskName, extractor }: LibrarySet): Partial<Settings> {
  return {
    operators: operators.map(({ name, instruction, code }) => ({ name, instruction, code })),
    operatorsFrom: { task, extractor, name: taskName },
  };
}

function filled<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}

const LABELS = new Map([
  ...Object.entries(NUMBER_FIELDS).map(([name, { label }]) => [name, label] as const),
  ...Object.entries(CAP_LABELS).map(([name, label]) => [`caps.${name}`, label] as const),
]);

const withoutModels = runSettingsSchema
  .omit({ model: true, optimizer: true, extractor: true, fallback: true, judge: true, prompt: true })
  .loose();

function faultsOf(draft: Draft, settings: RunSettings): Plan['faults'] {
  const faults: Plan['faults'] = {};
  for (const issue of withoutModels.safeParse(settings, { error: plainRule }).error?.issues ?? []) {
    const path = issue.path.join('.');
    const [group, model] = issue.path;
    // The preset derives some sizes from others, and the user can only correct what they typed.
    if (path in NUMBER_FIELDS && draft.advanced[path as keyof typeof NUMBER_FIELDS] === undefined) continue;
    const label = group === 'prices' ? `The price of ${String(model)}` : (LABELS.get(path) ?? path);
    if (group === 'myTools')
      faults[group] ??=
        `${issue.path.at(-1) === 'name' ? 'A tool’s name' : 'Your tools'} ${issue.message}. Correct that under Advanced.`;
    else if (group !== 'startFrom') faults[path] ??= `${label} ${issue.message}.`;
    else faults[group] ??= `Your workflow's operators ${issue.message}. Correct them under Advanced.`;
  }

  const fit = fitOf(draft);
  if (fit && (draft[fit] ?? 0) <= 0) faults[fit] = `Give a number of ${fit} above 0.`;
  const unpriced = dollarsOf(NO_SPEND, settings) === null;
  if (unpriced && fit === 'dollars') faults.dollars = 'To size a run by money, give prices under Advanced.';
  if (unpriced && settings.caps.dollars !== undefined) {
    faults['caps.dollars'] = 'A cap on dollars needs a price for each model. Give them under Prices.';
  }
  return faults;
}
