import { z } from 'zod';
import { costSchema } from '../settings/cost';
import { ROLES } from '../settings/settings';
import { certaintySchema } from '../workflow/certainty';
import { operatorSchema } from '../workflow/operator';
import { outcomeSchema } from '../workflow/outcome';
import { workflowSchema } from '../workflow/workflow';

const index = z.int().min(0).max(1_000_000);
/** Journal keys of the calls behind an event. */
const calls = z.array(z.string());

/** Counts the reopenings, renewals and picks before it, if any, since each lets earlier work be done again. */
const leg = index.optional();

/** The first use of one distinct model call by this run. */
const called = z.object({
  type: z.literal('called'),
  key: z.string(),
  role: z.enum(ROLES),
  promptTokens: z.number(),
  cachedTokens: z.number().optional(),
  generatedTokens: z.number(),
  estimated: z.boolean(),
  /** The journal already held the reply, so it took no time. */
  warm: z.boolean(),
});

/** One step of extraction, after reflection. */
const drafted = z.object({
  type: z.literal('drafted'),
  stage: z.enum(['case', 'cluster', 'path', 'merge']),
  /** Such as `case-2`, `cluster-0-1`, `path-3-2` (path, then step) or `merge`. */
  step: z.string(),
  /** Empty when the step gave nothing usable; the next step then gets this one's input. */
  operators: z.array(operatorSchema),
  /** What failed reflection. `operator` is null when the whole reply did. */
  reflections: z.array(
    z.object({ operator: z.string().nullable(), errors: z.array(z.string()), repaired: z.boolean() }),
  ),
  calls,
});

const extracted = z.object({
  type: z.literal('extracted'),
  operators: z.array(operatorSchema),
  /** Those of a given set that failed reflection on this task. */
  unfit: z.array(z.object({ operator: z.string(), error: z.string() })).optional(),
});

export const ARM_KINDS = ['prose', 'program', 'label', 'classifier', 'fallback'] as const;
export type ArmKind = (typeof ARM_KINDS)[number];

const note = z.object({ title: z.string(), text: z.string(), code: z.literal(true).optional() });
export type Note = z.infer<typeof note>;

/** Ids count up from 0, the starting workflow. A round may bring several candidates. */
const proposed = z.object({
  type: z.literal('proposed'),
  id: index,
  round: index,
  /** The first is the one that it is drawn under and compared with. */
  parents: z.array(index),
  /** The odds with which a parent was drawn, if one was. */
  pool: z.array(z.object({ candidate: index, odds: z.number() })),
  /** Why each earlier attempt was turned down. */
  refusals: z.array(z.string()),
  /** Null when every attempt was. */
  proposal: z.object({ workflow: workflowSchema, change: z.string(), reason: z.string() }).nullable(),
  /** The user wrote it. */
  byHand: z.literal(true).optional(),
  /** It is one way to one answer, of this kind, and is scored beside the others of its round. */
  arm: z.enum(ARM_KINDS).optional(),
  /** It is a ready-made workflow, such as a baseline, and goes by this name. */
  title: z.string().optional(),
  /** It first meets these search problems alone, and goes on if it beats or matches its parents there. A trial never does. */
  batch: z.object({ problems: z.array(index), rule: z.enum(['beat', 'match', 'trial']) }).optional(),
  /** What is particular to its method, for the reader. */
  notes: z.array(note).optional(),
  /** What its strategy will need to know of it. That strategy parses it. */
  kept: z.unknown().optional(),
  calls,
});

const rolledOut = z.object({
  type: z.literal('rolled-out'),
  /** A `draw` is one more sample on a search problem, numbered by its pass. In the `pool` the executor writes examples. */
  part: z.enum(['search', 'confirm', 'test', 'draw', 'pool']),
  /** A candidate's number or a control. */
  entrant: z.union([index, z.enum(['cot', 'vote', 'noModel'])]),
  /** The problem's place in its part. */
  problem: index,
  pass: index,
  leg,
  outcome: outcomeSchema,
  /** What it would cost with no reuse. */
  cost: costSchema,
  certainty: certaintySchema.optional(),
  calls,
});

/** Every way of combining the arms that was scored from stored replies. `tokens` is its mean `weightOf`. */
const combined = z.object({
  type: z.literal('combined'),
  ways: z.array(z.object({ change: z.string(), score: z.number(), tokens: z.number() })),
});

const evaluated = z.object({
  type: z.literal('evaluated'),
  candidate: index,
  /** How many search problems it ran on. */
  problems: index,
  score: z.number(),
  /** The mean for one rollout. */
  cost: costSchema,
  /** The leader that it lost its race to. Such a candidate is partly scored and cannot win. */
  droppedFor: index.nullable(),
  /** Dropped likewise, because scoring and testing it would break a cap. */
  overBudget: z.boolean(),
  leg,
});

const searchEnded = z.object({
  type: z.literal('search-ended'),
  why: z.enum(['rounds', 'converged', 'budget', 'no-usable-edit', 'no-operators', 'user']),
  leg,
});

const shortlisted = z.object({ type: z.literal('shortlisted'), finalists: z.array(index), leg });

/** Logged before the test split is touched. With no `voteSamples` there are no controls. */
const chosen = z.object({
  type: z.literal('chosen'),
  winner: index,
  /** The vote's mean size. Between two odd sizes, it takes each on a share of the problems. */
  voteSamples: z.number().min(0).max(1_000_000),
  /** The user picked the winner, in place of the search's own, which is then a control. */
  instead: index.optional(),
  /** #0 is the user's own, and is a control unless it won. */
  start: z.enum(['prompt', 'workflow']).optional(),
  /** The task is a game, so the control `cot` is ReAct. */
  game: z.literal(true).optional(),
  /** In a classification, the control that calls no model. */
  noModel: z.enum(['linear', 'nearest']).optional(),
  leg,
});

/** The winner and the controls have run on the first `size` test problems. */
const tested = z.object({
  type: z.literal('tested'),
  size: index,
  /** On every problem, the vote's samples were all one reply. */
  sameSamples: z.literal(true).optional(),
  leg,
});

/** The search goes on after it had ended, so the winner is chosen and tested anew. */
const reopened = z.object({
  type: z.literal('reopened'),
  leg: index,
  /** The last round before this. */
  after: index,
  /** Some test problems had been run by then. */
  testSeen: z.boolean(),
  /** The result that this sets aside. */
  before: z.object({ winner: index, verdict: z.string() }).nullable(),
});

/** The run goes on under other prompts, rules or data, so the scores that new ones would meet are set aside. */
const renewed = z.object({
  type: z.literal('renewed'),
  leg: index,
  /** The search was over, so only the test is run again. */
  testAlone: z.boolean(),
});

/** The user picks another winner, so the test begins again. */
const picked = z.object({ type: z.literal('picked'), leg: index });

export const runEventSchema = z.discriminatedUnion('type', [
  called,
  drafted,
  extracted,
  proposed,
  rolledOut,
  combined,
  evaluated,
  searchEnded,
  shortlisted,
  chosen,
  tested,
  reopened,
  renewed,
  picked,
]);

export type RunEvent = z.infer<typeof runEventSchema>;
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;
/** Only the stored event names a rollout's calls. */
export type Rollout = Omit<EventOf<'rolled-out'>, 'calls'>;
export type Entrant = Rollout['entrant'];
export type Part = Rollout['part'];
export type Proposal = NonNullable<EventOf<'proposed'>['proposal']>;
