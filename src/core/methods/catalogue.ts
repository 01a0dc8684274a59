import { z } from 'zod';
import { parseWith } from '../parse';
import type { Search } from '../search/loop';
import { ABLATIONS } from '../settings/ablations';
import { withPreset } from '../settings/defaults';
import {
  measures,
  settingsSchema,
  startsFromOwn,
  type RunSettings,
  type Settings,
} from '../settings/settings';
import type { TaskBrief } from '../task';
import type { Operator } from '../workflow/operator';
import type { Sketch } from '../workflow/sketch';
import { a2flow } from './definitions/a2flow';
import { adas } from './definitions/adas';
import { aflow } from './definitions/aflow';
import { aflowTwoNode } from './definitions/aflow-two-node';
import { cot } from './definitions/cot';
import { cotSc } from './definitions/cot-sc';
import { bootstrap } from './definitions/bootstrap';
import { debFlow } from './definitions/debflow';
import { gepa } from './definitions/gepa';
import { mermaidFlow } from './definitions/mermaidflow';
import { mipro } from './definitions/mipro';
import { promptBreeder } from './definitions/promptbreeder';
import { io } from './definitions/io';
import { medPrompt } from './definitions/medprompt';
import type { Method } from './definitions/method';
import { multiPersona } from './definitions/multipersona';
import { react } from './definitions/react';
import { selfRefine } from './definitions/self-refine';
import type { Strategy } from '../search/strategy';

export const METHODS: Record<string, Method> = {
  a2flow,
  aflow,
  'aflow-two-node': aflowTwoNode,
  adas,
  debflow: debFlow,
  mermaidflow: mermaidFlow,
  gepa,
  mipro,
  bootstrap,
  promptbreeder: promptBreeder,
  io,
  cot,
  'cot-sc': cotSc,
  medprompt: medPrompt,
  multipersona: multiPersona,
  'self-refine': selfRefine,
  react,
};

export const methodIdSchema = z.string().refine((id) => Object.hasOwn(METHODS, id), {
  error: () =>
    `must be one of ${Object.keys(METHODS)
      .map((id) => `"${id}"`)
      .join(', ')}`,
});

export function methodOf({ method = 'a2flow' }: { method?: string }): Method {
  const found = Object.hasOwn(METHODS, method) && METHODS[method];
  if (found) return found;
  throw new Error(`There is no method "${method}". Choose one of: ${Object.keys(METHODS).join(', ')}.`);
}

export function parseSettings(input: unknown): Settings {
  return parseWith(settingsSchema.extend({ method: methodIdSchema.optional() }), input);
}

export function withDefaults(settings: Settings): RunSettings {
  return withPreset(settings, methodOf(settings));
}

/** With its variant, as a row of a table. */
export function titleOf(choice: Pick<RunSettings, 'method' | 'ablation' | 'picker'>): string {
  const { title, baseline, start } = methodOf(choice);
  if (baseline && start) return start(choice).title;
  return choice.ablation ? `${title}, ${ABLATIONS[choice.ablation].title}` : title;
}

/** The method's own #0, unless the user's workflow takes its place. */
export function sketchOf(settings: RunSettings): Sketch | undefined {
  return startsFromOwn(settings) ? undefined : methodOf(settings).start?.(settings);
}

/** A baseline does not, until the user adds rounds to it. */
export function searches({ method, rounds, testOnly }: RunSettings): boolean {
  return !testOnly && (!methodOf({ method }).baseline || rounds > 0);
}

export function extracts({ method, operators, testOnly }: RunSettings): boolean {
  return !testOnly && !operators && !methodOf({ method }).operators;
}

/** The method's own operators, if it has any, less those with a tool that the run forbids. */
export function operatorsOf({ method, tools }: RunSettings, task: TaskBrief): Operator[] | undefined {
  return methodOf({ method })
    .operators?.(task)
    .filter(({ tool }) => tools || !tool);
}

export function seedsOf({ method, testOnly }: RunSettings): Sketch[] {
  return (!testOnly && methodOf({ method }).seeds) || [];
}

/** The number of the last candidate. Seeds are numbered too, but use none of the optimizer's `rounds`. */
export function lastRoundOf(settings: RunSettings): number {
  return settings.rounds + seedsOf(settings).length;
}

/** A method that has no operators of its own searches over those that it extracts or is given. With none, it would be another method. */
export function lacksOperators(
  settings: Partial<Pick<RunSettings, 'method' | 'testOnly'>>,
  operators: readonly unknown[] | null,
): boolean {
  return !methodOf(settings).operators && !settings.testOnly && operators?.length === 0;
}

export function strategyOf(settings: Pick<RunSettings, 'method' | 'proposer' | 'startFrom'>): Strategy {
  const { strategy, measured } = methodOf(settings);
  return (measures(settings) && !settings.startFrom && measured) || strategy;
}

export function searchOf(settings: RunSettings): Search {
  return {
    strategy: strategyOf(settings),
    seeds: seedsOf(settings),
    needsOperators: lacksOperators(settings, []),
  };
}
