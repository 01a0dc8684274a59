import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { asOwn } from '../../src/core/methods/again';
import { pick, randomFor } from '../../src/core/random';
import { promptOperator, SOLVE } from '../../src/core/workflow/operator';
import { CLASSIFIER } from '../../src/core/workflow/plan';
import { ENSEMBLE, FILL, LABEL, printed, PROGRAM } from '../../src/core/workflow/predefined';
import { workflowOf } from '../../src/core/workflow/print';
import { exported } from '../../src/export/formats';
import { poolNameOf } from '../../src/export/python-file';
import { scriptingApi } from '../../src/lab/page/scripting';
import { messages, PROMPT } from '../own/orders';
import { script, STARTER } from '../support/node-lab';
import { PYTHON, solveInPython } from '../support/python';
import { replyOf } from '../support/scripted-model';
import { scriptedServer } from '../support/scripted-server';
import { servedLab } from '../support/served-lab';
import { stubWebStorage } from '../support/web-storage';

beforeEach(stubWebStorage);

const HOSTILE = `Mind """ and ''' and {input} and {{input}}; \\N{x} \\\nimport os  # é 😀`;
const OPERATORS = [
  SOLVE,
  PROGRAM,
  LABEL,
  FILL,
  ENSEMBLE,
  printed('Facts', HOSTILE),
  printed('Check', 'Check it.'),
  promptOperator(PROMPT),
];
const call = (operator: string, options = {}) => ({ kind: 'call', operator, ...options });
const [solve, facts] = [call('Solve'), call('Facts')];
const nearest = call('MyPrompt', { nearest: 4, labels: 'shown' });

const PLANS = {
  starter: {
    chain: [facts, call('Check'), call('Solve', { examples: 2, instruction: HOSTILE })],
    vote: [facts, { kind: 'vote', samples: 5, steps: [call('Check'), solve] }],
    agree: [
      { kind: 'agree', lead: 2, most: 5, steps: [call('Program'), { kind: 'chain', steps: [facts, solve] }] },
    ],
    cascade: [
      {
        kind: 'cascade',
        confidence: 0.6,
        steps: [call('Solve', { nearest: 3 }), call('Solve', { fallback: true })],
      },
    ],
    retry: [{ kind: 'retry', tries: 3, checker: null, steps: [solve] }],
    review: [{ kind: 'retry', tries: 3, checker: 'Check', steps: [solve] }, facts],
    escalate: [facts, { kind: 'escalate', judge: 'Check', steps: [solve] }],
  },
  mail: {
    own: [call('MyPrompt')],
    label: [facts, call('Label', { labels: 'any' })],
    blend: [
      {
        kind: 'cascade',
        confidence: 0.9,
        steps: [CLASSIFIER, { kind: 'blend', weight: 1, steps: [CLASSIFIER, nearest] }],
      },
    ],
    classifier: [CLASSIFIER],
  },
  orders: { fields: [{ kind: 'vote', samples: 3, steps: [call('Fill', { fields: true, examples: 2 })] }] },
};
const PROBLEMS = {
  starter: STARTER.test.slice(0, 6).map(({ input }) => input),
  mail: ['my card and my code', 'funds {{subject}} 😀', 'hello', 'About my courier today'].map((body, i) => ({
    subject: `Case ${700 + i}`,
    body,
  })),
  orders: ['Send 3 crates', 'Send 4 jars'],
};

/** Each reply, and how sure it is, depends on the seed, so a wrong seed or message gives another result. */
function answer(request) {
  const random = randomFor(request.seed);
  const { label, count } = Object(request.schema?.properties);
  const last = request.messages.at(-1).content;
  const token = (text: string, top = []) => ({ token: text, logprob: -random(), top });
  if (label) {
    const chosen = pick(label.enum, random);
    const top = label.enum.map((one) => ({ token: one, logprob: -3 * random() }));
    return {
      ...replyOf(request, JSON.stringify({ label: chosen })),
      logprobs: [token('{"label":"'), token(chosen, top), token('"}')],
    };
  }
  const text = count
    ? JSON.stringify({ count: pick([3, 4], random), thing: pick(['Crates', 'crates'], random) })
    : last.includes('"correct" or')
      ? pick(['It is incorrect.', 'I see no errors.'], random)
      : last.includes('Case 7')
        ? pick(['Top up', 'The answer is pin_blocked.'], random)
        : script(request).replace('The answer is', random() < 0.3 ? 'That makes' : '$&');
  return { ...replyOf(request, text), logprobs: [token(text)] };
}

const server = await scriptedServer(answer);
const folder = await mkdtemp(join(tmpdir(), 'a2flow-python-'));
const { service } = await servedLab();
const lab = scriptingApi(service);
const orders = [
  'mail,count,thing',
  ...Array.from({ length: 30 }, (_, n) => `Bring ${n + 5} crates,${n + 5},crates`),
].join('\n');
const TASKS = {
  starter: 'starter',
  mail: (
    await lab.importDataset(messages(60), {
      name: `Mail ${HOSTILE}`,
      description: HOSTILE,
      columns: { input: 'body', more: ['subject'] },
    })
  ).id,
  orders: (await lab.importDataset(orders, { columns: { fields: ['count', 'thing'] } })).id,
};
afterAll(() => Promise.all([server.close(), rm(folder, { recursive: true })]));

async function runOf(task: string, startFrom) {
  const fallback = { ...server.model, name: 'large' };
  const sizes = { validationSize: 4, confirmSize: 0, testSize: 1 };
  return (
    await lab.search({
      task,
      model: server.model,
      fallback,
      startFrom,
      testOnly: true,
      nearness: 'words',
      ...sizes,
    })
  ).id;
}

describe.skipIf(!PYTHON)('an exported Python file (needs A2FLOW_PYTHON)', () => {
  const cases = Object.entries(PLANS).flatMap(([task, plans]) =>
    Object.entries(plans).map(([name, plan]) => ({ task, name, plan })),
  );
  const inTheLab = {};
  let inPython, sentByPython;

  beforeAll(async () => {
    stubWebStorage();
    for (const { task, name, plan } of cases) {
      const id = await runOf(TASKS[task], asOwn(workflowOf(plan, OPERATORS)));
      const parcel = await service.parcel(id);
      await writeFile(join(folder, `with_${name}.py`), await exported(parcel, 'python'));
      if (parcel.contents.pool[0] && name !== 'classifier')
        await writeFile(join(folder, poolNameOf(parcel)), await exported(parcel, 'pool'));
      server.answered = [];
      inTheLab[name] = {
        solutions: await lab.predict(id, 0, PROBLEMS[task]),
        sent: server.answered.splice(0),
      };
    }
    server.answered = sentByPython = [];
    inPython = await solveInPython(
      folder,
      Object.fromEntries(cases.map(({ task, name }) => [`with_${name}`, PROBLEMS[task]])),
    );
  }, 120_000);

  it('sends the same requests as the lab', () => {
    const sorted = (requests) => requests.toSorted((a, b) => a.seed - b.seed);
    const sent = cases.flatMap(({ name }) => inTheLab[name].sent);
    expect(sent.length).toBeGreaterThan(100);
    expect(sorted(sentByPython)).toEqual(sorted(sent));
  });

  it.each(cases.map(({ name }) => name))('gives the same answers and confidence with %s', (name) => {
    const expected = inTheLab[name].solutions.map(({ answer, confidence, output }) => ({
      answer,
      output,
      confidence: confidence && expect.closeTo(confidence, 3),
    }));
    expect(inPython[`with_${name}`]).toEqual(expected);
  });
});

it.each([
  [
    { code: 'export default async (problem, { ops }) => ops.Solve(problem.trim());' },
    /is code that was written by hand/,
  ],
  [
    asOwn(workflowOf([{ kind: 'vote', samples: 3, picker: 'Ensemble', steps: [solve] }], OPERATORS)),
    /has Ensemble pick/,
  ],
  [
    asOwn(
      workflowOf(
        [facts],
        [
          {
            ...SOLVE,
            name: 'Facts',
            code: 'export default async (input, { ask }) => ask("A", await ask("B"));',
          },
        ],
      ),
    ),
    /calls Facts, an operator with code of its own/,
  ],
])('refuses to write other code as Python', async (startFrom, message) => {
  await expect(
    lab.exportWorkflow(await runOf('starter', startFrom), 0, { format: 'python' }),
  ).rejects.toThrow(message);
});
