// Runs inside QuickJS, around every workflow: it supplies the API that workflows and operators call, and holds the
// rollout's memory. It is loaded as text, with the files that it imports. docs/reference/api.md is its contract.
import { asText, blocksOver } from './blocks.js';

/**
 * @typedef {{ operator: string, output?: string }} Entry An entry has its place from the start of its call.
 * @typedef {Entry[]} Memory
 * @typedef {{ instruction?: string, examples?: number | number[], nearest?: number, labels?: unknown, fields?: unknown, command?: unknown, fallback?: unknown }} Options
 * @typedef {import('../workflow/certainty').Certainty} Certainty
 * @typedef {{ output: string, added: Memory }} Sample
 * @typedef {{ command: string, observation: string, won: boolean, done: boolean }} Turn
 * @typedef {(request: object) => Promise<{ value?: unknown, certainty?: Certainty, limit?: string }>} Host
 * @typedef {(input: string, api: object) => unknown} Code
 */

/** @param {unknown} value */
const whole = (value) => Math.min(1e6, Math.max(0, Math.floor(Number(value)) || 0));

/**
 * @param {Code} solve
 * @param {Record<string, Code>} operators
 * @param {string} problem
 * @param {Host} host
 * @param {string[]} [toolNames]
 * @returns {Promise<{ output: string, certainty?: Certainty } | { limit: string }>}
 */
export function rollOut(solve, operators, problem, host, toolNames = []) {
  /** The memory of the code that is running. Replies come one at a time, so each can restore its asker's. @type {Memory} */
  let memory = [];
  const rootMemory = memory;
  /** By output. Of two that read the same, the later counts. @type {Map<string, Certainty>} */
  const certainties = new Map();
  /** @type {(ending: { limit: string }) => void} */
  let halt;
  /** @type {Promise<{ limit: string }>} */
  const halted = new Promise((resolve) => (halt = resolve));

  /** @param {object} request @param {Memory} [resumeIn] @returns {Promise<unknown>} */
  async function send(request, resumeIn = memory) {
    const { value, certainty, limit } = await host(request);
    if (limit) {
      // A limit ends the rollout, and no `catch` in the workflow may hear of it.
      halt({ limit });
      return new Promise(() => {});
    }
    memory = resumeIn;
    if (certainty) certainties.set(asText(value), certainty);
    return value;
  }

  /** @param {Memory} next */
  const switchTo = (next) => send({ kind: 'turn' }, next);

  /** @param {string} operator @param {Code} code @param {unknown} input @param {Options | string} [given] */
  async function callOperator(operator, code, input = problem, given = {}) {
    const options = typeof given === 'string' ? { instruction: given } : given;
    const seen = memory.filter(({ output }) => output !== undefined);
    /** @type {Entry} */
    const entry = { operator };
    memory.push(entry);
    /** @param {'text' | 'program'} wanted */
    const askFor =
      (wanted) =>
      /** @param {unknown} instruction @param {unknown} [shown] @param {unknown} [prompt] */
      (instruction, shown = input, prompt = undefined) =>
        send({
          kind: 'ask',
          wanted,
          operator,
          instruction: `${asText(instruction)} ${asText(options?.instruction)}`.trim(),
          input: asText(shown),
          examples: Array.isArray(options?.examples) ? options.examples.map(whole) : whole(options?.examples),
          nearest: whole(options?.nearest),
          labels: options?.labels ? asText(options.labels) : null,
          fields: Boolean(options?.fields),
          prompt,
          command: Boolean(options?.command),
          fallback: Boolean(options?.fallback),
          memory: seen,
        });
    /** @param {unknown} reply */
    async function runJs(reply) {
      const certainty = certainties.get(asText(reply));
      const result = await send({ kind: 'runJs', operator, reply: asText(reply) });
      // A result is as sure as the program that printed it.
      certainties.set(asText(result), (await hasAnswer(result)) ? { ...certainty } : {});
      return result;
    }
    /** @param {unknown} reply */
    const runTests = async (reply) => `${asText(reply)}\n\n${(await testsOf(reply, operator)).report}`;
    const output = await code(asText(input), {
      ask: (/** @type {unknown} */ instruction, /** @type {unknown} */ shown) =>
        askFor('text')(instruction, shown),
      askForProgram: (/** @type {unknown} */ instruction, /** @type {unknown} */ shown) =>
        askFor('program')(instruction, shown),
      send(/** @type {Record<string, unknown>} */ { system, user, locked }, /** @type {unknown} */ shown) {
        const passages = Array.isArray(locked) ? locked.map(asText).filter(Boolean) : undefined;
        if (!asText(user).trim()) throw new TypeError('Call it as send({ system: "…", user: "…" }).');
        return askFor('text')('', shown, {
          system: asText(system) || undefined,
          user: asText(user),
          locked: passages,
        });
      },
      tools: Object.fromEntries(
        toolNames.map((name) => [
          name,
          (/** @type {unknown} */ value) => send({ kind: 'tool', operator, name, value: value ?? null }),
        ]),
      ),
      runJs,
      runTests,
      testsOf: (/** @type {unknown} */ text) => testsOf(text, operator),
      inputs: (Array.isArray(input) ? input : [input]).map(asText),
      picked,
    });
    return (entry.output = asText(output));
  }

  /** Runs `work` on a fork of `from`, so that samples cannot see each other. @param {Memory} from @param {() => unknown} work @returns {Promise<Sample>} */
  async function sample(from, work) {
    const fork = [...from];
    await switchTo(fork);
    const output = asText(await work());
    return { output, added: fork.slice(from.length) };
  }

  /** Lets `choose` draw samples, and puts only the one that it returns into memory. @param {(draw: (work: () => unknown) => Promise<Sample>) => Promise<Sample>} choose */
  async function sampling(choose) {
    const home = memory;
    const snapshot = home.filter(({ output }) => output !== undefined);
    /** @type {Entry} */
    const place = { operator: '' };
    home.push(place);
    try {
      const { output, added } = await choose((work) => sample(snapshot, work));
      home.splice(home.indexOf(place), 1, ...added);
      return output;
    } finally {
      await switchTo(home);
    }
  }

  /** @param {unknown} text */
  const answerOf = (text) => send({ kind: 'answerOf', text: asText(text) });
  /** @param {unknown} text */
  const hasAnswer = (text) => send({ kind: 'hasAnswer', text: asText(text) });
  /** @param {unknown} text */
  const approves = (text) => send({ kind: 'approves', text: asText(text) });

  /** @param {unknown} reply @param {unknown[]} options */
  const picked = async (reply, options) =>
    options[Number(await send({ kind: 'pick', reply: asText(reply), options: options.map(asText) }))];

  /** @param {unknown} reply @param {string} operator */
  const testsOf = async (reply, operator) =>
    /** @type {{ passed: boolean, report: string }} */ (
      await send({ kind: 'runTests', operator, reply: asText(reply) })
    );
  /** @param {unknown} text */
  const passesTests = async (text) => (await testsOf(text, 'The workflow')).passed;

  const classify = () => send({ kind: 'classify' });
  /** @param {string} text */
  const stated = (text) => send({ kind: 'state', text });

  /** @type {string[]} */
  const turns = [];
  const env = {
    done: false,
    won: false,
    steps: 0,
    history: '',
    /** @param {unknown} reply */
    async step(reply) {
      if (memory !== rootMemory)
        throw new Error('A sample cannot act. Choose the command, then call env.step.');
      const turn = /** @type {Turn | null} */ (await send({ kind: 'act', reply: asText(reply) }));
      if (!turn) throw new Error(env.done ? 'The game is over.' : 'This task is not a game.');
      const output = `> ${turn.command}\n${turn.observation}`;
      memory.push({ operator: 'the game', output });
      turns.push(output);
      Object.assign(env, { done: turn.done, won: turn.won, steps: turns.length, history: turns.join('\n') });
      return turn.observation;
    },
  };

  const ops = Object.fromEntries(
    Object.entries(operators).map(([name, code]) => [name, callOperator.bind(null, name, code)]),
  );
  const api = {
    ops,
    ...blocksOver({ sampling, answerOf, hasAnswer, stated, certainties }),
    answerOf,
    hasAnswer,
    approves,
    passesTests,
    classify,
    env,
  };
  async function solved() {
    const output = asText(await solve(problem, api));
    return { output, certainty: certainties.get(output) };
  }
  return Promise.race([halted, solved()]);
}
