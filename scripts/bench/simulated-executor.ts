// A stand-in for a model, with problems of uneven difficulty and noisy replies. Its numbers were fixed before racing
// was tuned against it, and must stay as they are for figures to be comparable.
import { rollOut } from '../../src/core/rollout/guest.js';
import type { Json, Program, Sandbox } from '../../src/core/sandbox';

const DIFFICULTY_SPREAD = 1.5;
const NOISE_SPREAD = 1;
const START_SKILL = 0.2;
/** What one step adds to the skill of the steps before it. Most edits hurt a little; some help. */
const EFFECT = { mean: -0.1, spread: 0.3 };
const CHECKER_ACCURACY = 0.65;
const WRONG_ANSWERS = 4;
export const RIGHT_ANSWER = '0';

/** FNV-1a with a final mix: a few million draws are needed, and SHA-256 would take most of the time. */
function hash(text: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return (h ^ (h >>> 16)) >>> 0;
}

const uniform = (name: string): number => (hash(name) + 0.5) / 2 ** 32;
const normal = (name: string): number =>
  Math.sqrt(-2 * Math.log(uniform(`${name}r`))) * Math.cos(2 * Math.PI * uniform(`${name}a`));

interface Request {
  kind: string;
  operator: string;
  instruction: string;
  input: string;
  examples: number;
  text: string;
  reply: string;
}

/** An output carries the state of its chain of steps: skill, summed noise, length, last operator, identity, answer. */
const STATE = /<(\S+) (\S+) (\d+) (\w+) \d+> The answer is (\d+)/;

type Code = Parameters<typeof rollOut>[0];

/** Only code that the lab printed from a plan comes here, so it can run outside QuickJS, and many times faster. */
function compile(source = ''): Code {
  return new Function(`return ${source.replace('export default ', '')}`)() as Code;
}

/** `world` fixes the difficulties and the effects. `calls` collects the distinct calls, as the journal would. */
export function simulatedExecutor(world: number, calls = new Set<string>()): Sandbox {
  const compiled = new Map<string, { solve: Code; operators: Record<string, Code> }>();

  function load({ id, modules }: Program): { solve: Code; operators: Record<string, Code> } {
    const operators = () =>
      Object.entries(modules)
        .filter(([name]) => name.startsWith('operator-'))
        .map(([, source]) => compile(source));
    const loaded = compiled.get(id) ?? {
      solve: compile(modules.workflow),
      operators: Object.fromEntries(operators().map((code) => [code.name, code])),
    };
    compiled.set(id, loaded);
    return loaded;
  }

  function reply(problem: string, call: string, { operator, instruction, input, examples }: Request): string {
    const [, skill = START_SKILL, noise = 0, steps = 0, previous = '', answer] = STATE.exec(input) ?? [];
    if (instruction.includes('Is that solution right?')) {
      return uniform(call) < CHECKER_ACCURACY === (answer === RIGHT_ANSWER) ? 'correct' : 'incorrect';
    }
    const step = `${previous}>${operator} ${instruction} ${examples}`;
    const effect =
      step === '>Solve Solve the problem step by step. 0'
        ? 0
        : EFFECT.mean + EFFECT.spread * normal(`${world} ${step}`);
    const [newSkill, newNoise, length] = [
      Number(skill) + effect,
      Number(noise) + normal(call),
      Number(steps) + 1,
    ];
    const margin =
      newSkill +
      (NOISE_SPREAD * newNoise) / Math.sqrt(length) -
      DIFFICULTY_SPREAD * normal(`${world} ${problem}`);
    const given = margin > 0 ? RIGHT_ANSWER : 1 + Math.floor(WRONG_ANSWERS * uniform(`${call}w`) ** 2);
    return `<${newSkill.toFixed(4)} ${newNoise.toFixed(4)} ${length} ${operator} ${hash(call)}> The answer is ${given}`;
  }

  return {
    async run(program, { input, seed }) {
      const { solve, operators } = load(program);
      const timesAsked = new Map<number, number>();
      const ending = await rollOut(solve, operators, String(Object(input).problem), async (sent) => {
        const request = sent as Request;
        if (request.kind === 'answerOf') return { value: STATE.exec(request.text)?.[5] ?? null };
        if (request.kind !== 'ask')
          return { value: request.kind !== 'approves' || request.text === 'correct' };
        const content = hash(
          `${request.operator} ${request.instruction} ${request.examples} ${request.input}`,
        );
        timesAsked.set(content, (timesAsked.get(content) ?? 0) + 1);
        const call = `${seed} ${content} ${timesAsked.get(content)}`;
        calls.add(call);
        return { value: reply(String(input), call, request) };
      });
      return { kind: 'returned', value: ending as Json };
    },
    runScript: () => Promise.reject(new Error('The simulation has no tool.')),
    runPython: () => Promise.reject(new Error('The simulation has no tool.')),
  };
}
