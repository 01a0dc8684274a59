import { inTrainingOrder, STEP } from '../core/nearness/linear';
import { CLEARED, VERDICT } from '../core/replies/text';
import { blocksIn, callsIn, type Plan } from '../core/workflow/plan';
import { EMBEDDING_MODEL } from '../tasks/data/embedding-model';
import { problemFrom } from '../tasks/own/rows';
import { correctedNumberScorer } from '../tasks/scorers/corrected-number';
import { briefOf } from './brief';
import { comment, stemOf } from './head';
import { COMPATIBLE_URLS, type Parcel, type Server } from './parcel';
import { printWorkflow } from './python-workflow';
import { nearestOf, stepsOf, type StepTemplate } from './steps';

const PARTS = import.meta.glob<string>('./python/*.py', { query: '?raw', import: 'default', eager: true });
const IMPORT = /^(?:import|from) .*\n/gm;
/** A line that is kept only beside the part that it names. */
const NEEDS_A_PART = /^(.*) {2}# with (\w+)\n/gm;
const WIDTH = 100;
const THINKING_TOKENS = 8192;

export const pythonNameOf = (parcel: Parcel): string =>
  `${stemOf(parcel).replaceAll('-', '_').replace(/^\d/, 'task_$&')}.py`;
export const poolNameOf = (parcel: Parcel): string => pythonNameOf(parcel).replace(/\.py$/, '_pool.json');

/** Every value that the file holds goes through here, so that a user's text stays text. */
function literal(value: unknown, indent = ''): string {
  if (value === undefined || value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  const inner = `${indent}    `;
  if (typeof value === 'string') {
    const lines = value.match(/[^\n]*\n|[^\n]+/g) ?? [];
    if (value.length < WIDTH || lines.length < 2) return JSON.stringify(value);
    return `(\n${lines.map((line) => inner + JSON.stringify(line)).join('\n')}\n${indent})`;
  }
  const [open, close, items] = Array.isArray(value)
    ? ['[', ']', value.map((item) => literal(item, inner))]
    : [
        '{',
        '}',
        Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${literal(item, inner)}`),
      ];
  const flat = `${open}${items.join(', ')}${close}`;
  if (flat.length < WIDTH && !flat.includes('\n')) return flat;
  const rows = items.reduce<string[]>((made, item) => {
    const last = made.at(-1);
    const fits =
      last && Array.isArray(value) && !`${last}${item}`.includes('\n') && last.length + item.length < WIDTH;
    return fits ? made.with(-1, `${last} ${item},`) : [...made, `${item},`];
  }, []);
  return `${open}\n${rows.map((row) => inner + row).join('\n')}\n${indent}${close}`;
}

function printStep(step: StepTemplate): string {
  const { name, operator, call, opening, head, tail, schema, logprobs, maxTokens, promptTokens } = step;
  const fromShown = call.labels === 'shown' && nearestOf(step) > 0;
  const fields = {
    operator: operator.name,
    ...{ opening, head, tail, max_tokens: maxTokens, room: promptTokens, schema: !fromShown && schema },
    ...{ nearest: nearestOf(step), top_logprobs: logprobs, own_prompt: operator.prompt !== undefined },
    ...{ program: operator.tool === 'runJs', fallback: call.fallback },
  };
  const given = Object.entries(fields).filter(([key, value]) => value || key === 'tail');
  const lines = given.map(([key, value]) => `        ${key}=${literal(value, ' '.repeat(8))},`);
  return `    ${JSON.stringify(name)}: Step(\n${lines.join('\n')}\n    ),`;
}

function serverOf({ baseUrl, model, reasoningEffort }: Server): object {
  const hosted = Object.values(COMPATIBLE_URLS).includes(baseUrl ?? '');
  const unthinking = hosted
    ? {}
    : { reasoning_effort: 'none', chat_template_kwargs: { enable_thinking: false } };
  return {
    ...{
      base_url: baseUrl,
      model,
      logprobs: baseUrl !== COMPATIBLE_URLS.gemini && !(hosted && reasoningEffort),
    },
    thinking_tokens: reasoningEffort ? THINKING_TOKENS : 0,
    limit: baseUrl === COMPATIBLE_URLS.openai ? 'max_completion_tokens' : 'max_tokens',
    extra: reasoningEffort ? { reasoning_effort: reasoningEffort } : unthinking,
  };
}

/** The parts of `python/` that it needs, and no others. */
function partsFor(parcel: Parcel, plan: Plan, steps: readonly StepTemplate[]): string[] {
  const task = briefOf(parcel.contents.settings);
  const blocks = blocksIn(plan).map(({ kind }) => kind as string);
  const classifies = callsIn(plan).some(({ classifier }) => classifier);
  const pooled = classifies || steps.some(nearestOf);
  const { task: described, nearness } = parcel.contents.settings;
  const numeric =
    typeof described === 'string'
      ? task.scorers.corrected === correctedNumberScorer
      : described.scorer === 'number';
  const wanted = {
    [`read_${task.labels ? 'label' : task.fields ? 'fields' : task.judged ? 'whole' : numeric ? 'number' : 'text'}`]: true,
    ask: steps.length > 0,
    [task.labels ? 'label_confidence' : 'confidence']: steps.length > 0,
    program: steps.some(({ operator }) => operator.tool),
    pool: pooled,
    nearest: steps.some(nearestOf),
    [nearness === 'embeddings' ? 'embeddings' : 'words']: pooled,
    classify: classifies,
    count: blocks.includes('vote') || blocks.includes('agree'),
    ...Object.fromEntries(
      ['cascade', 'blend', 'retry', 'escalate'].map((block) => [block, blocks.includes(block)]),
    ),
  };
  return Object.keys(wanted).filter((part) => wanted[part]);
}

const PACKAGES: Record<string, string> = {
  pool: 'numpy',
  embeddings: 'onnxruntime "tokenizers<1" huggingface_hub',
  program: 'quickjs-ng',
};

function packagesOf(parts: readonly string[]): string {
  return ['openai', ...parts.flatMap((part) => PACKAGES[part] ?? [])].join(' ');
}

export function pythonUsageOf(parcel: Parcel): string {
  const { plan, steps } = stepsOf(parcel);
  return `pip install ${packagesOf(partsFor(parcel, plan, steps))}\npython ${pythonNameOf(parcel)} "Your problem"`;
}

/** The paragraphs of a problem's text, each with the column that it shows. */
function paragraphsOf({ contents: { settings } }: Parcel): Record<string, string> {
  const layout = typeof settings.task === 'string' ? undefined : settings.task.layout;
  const { columns = [] } = briefOf(settings);
  if (!layout || layout.options.length > 0) return {};
  const { input } = problemFrom(Object.fromEntries(columns.map((name, i) => [name, `\0${i}`])), layout);
  const pieces = input.split('\n\n').map((paragraph) => paragraph.split('\0'));
  return Object.fromEntries(pieces.map(([title = '', place]) => [columns[Number(place)] ?? '', title]));
}

/** One file for Python 3.10 or later. Throws a message for the user unless the workflow is made of the standard blocks. */
export function pythonOf(parcel: Parcel): string {
  const { about, contents } = parcel;
  const { settings, server } = contents;
  const { plan, steps } = stepsOf(parcel);
  const task = briefOf(settings);
  const parts = partsFor(parcel, plan, steps);
  const has = (part: string): boolean => parts.includes(part);
  const [, repository, revision] =
    /\.co\/(.+?)\/resolve\/(\w+)/.exec(EMBEDDING_MODEL.files[0]?.url ?? '') ?? [];
  const constants = {
    'SERVERS: dict[str, dict[str, Any]]': {
      A2FLOW: serverOf(server),
      ...(server.fallback && { A2FLOW_FALLBACK: serverOf(server.fallback) }),
    },
    ...{
      SEED: settings.seed,
      TEMPERATURE: settings.temperature,
      REPEAT_TEMPERATURE: settings.sampleTemperature,
    },
    ...{ MEMORY: settings.memory, 'COLUMNS: dict[str, str]': paragraphsOf(parcel) },
    ...(task.labels && { LABELS: task.labels }),
    ...(task.fields && { FIELDS: task.fields.map(({ name }) => name) }),
    ...(['program', 'classify', 'blend'].some(has) && { STATEMENT: task.stateAnswer('ANSWER') }),
    ...(has('pool') && { POOL_FILE: poolNameOf(parcel) }),
    ...(has('embeddings') && { EMBEDDING_MODEL: { repo_id: repository, revision } }),
    ...(has('classify') && { LEARNING_RATE: STEP }),
    ...(has('retry') && { NO_FAULT: CLEARED.source, VERDICT: VERDICT.source }),
  };
  const sources = ['types', 'solve', ...parts, 'command'].map((part) => PARTS[`./python/${part}.py`] ?? '');
  const imports = [...new Set(sources.flatMap((source) => source.match(IMPORT) ?? []))].sort(
    (a, b) => b.slice(0, 1).localeCompare(a.slice(0, 1)) || a.localeCompare(b),
  );
  const [types, solve, ...rest] = sources.map((source) =>
    source
      .replace(IMPORT, '')
      .replace(NEEDS_A_PART, (_, line: string, part: string) => (has(part) ? `${line}\n` : ''))
      .trim(),
  );
  const head = `"""A workflow from A2Flow Lab, for Python 3.10 or later. Call solve(), or run this file with a problem.

A2FLOW_BASE_URL, A2FLOW_MODEL and A2FLOW_API_KEY name another server, another model and a key.
"""

${comment(`Workflow #${about.candidate} for ${about.task.name}, found with ${server.model}. ${about.evidence}`, '#')}
${comment(`Any examples are rows of that task. Licence: ${about.task.licence}. ${about.task.credit}`, '#')}
#
#     pip install ${packagesOf(parts)}

from __future__ import annotations

${imports.join('')}`;
  const settled = Object.entries(constants).map(([name, value]) => `${name} = ${literal(value)}`);
  const table = `STEPS: dict[str, Step] = {\n${steps.map(printStep).join('\n')}\n}`;
  return `${[head.trimEnd(), printWorkflow(plan, steps), solve, types, settled.join('\n'), table, ...rest].join('\n\n\n')}\n`;
}

/** What goes beside the Python file, if its workflow consults the labelled rows. */
export function poolOf(parcel: Parcel): string {
  const { steps } = stepsOf(parcel);
  const { pool } = parcel.contents;
  const rows = pool.map((example) => {
    const shownBy = steps.filter(nearestOf).map((step) => [step.name, step.turnsFor(example)]);
    return JSON.stringify({
      input: example.input,
      answer: example.answer,
      shown: Object.fromEntries(shownBy),
    });
  });
  return `{"rows": [\n${rows.join(',\n')}\n],\n"training_order": ${JSON.stringify(inTrainingOrder([...pool.keys()]))}}\n`;
}
