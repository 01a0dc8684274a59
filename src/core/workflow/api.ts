export interface ApiMember {
  /** How it is used, starting with its name. */
  usage: string;
  /** Follows the usage, for the editor's help and for an optimizer that writes code. */
  does: string;
  /** It is of use only on a task that has this. */
  needs?: 'tests' | 'game' | 'labels' | 'fields' | 'examples' | 'fallback';
  /** The optimizer is told of it only in a run that has this. */
  setting?: 'combining' | 'typedCommands';
  /** It is not itself a function that gives a promise. */
  plain?: true;
}

/** What guest.js passes a workflow. The checks, the editor and the optimizer's guide all read this. */
export const WORKFLOW_API: ApiMember[] = [
  {
    usage: 'ops.Name(input, options)',
    does: 'calls an operator and gives its output. An operator always sees the problem.',
    plain: true,
  },
  {
    usage: 'vote(n, () => …)',
    does: 'runs the function up to n times and gives an output with the commonest answer.',
  },
  {
    usage: 'samples(n, () => …)',
    does: 'runs the function n times and gives a list of all the outputs, which an operator can take as its input.',
  },
  { usage: 'retry(n, () => …, check)', does: 'runs the function until check(output) is true.' },
  {
    usage: 'escalate(() => …, (drafts) => …)',
    does: 'runs the first function twice, and the second only if the answers differ.',
  },
  {
    usage: 'agree({ lead: 2, most: 5 }, () => …, () => …)',
    does: 'runs one or more functions in turn until one answer leads by that many, and gives an output with the commonest.',
    setting: 'combining',
  },
  {
    usage: 'cascade(0.8, () => …, () => …)',
    does: 'runs the first function, and the second only if the confidence in the first is less than that.',
    setting: 'combining',
  },
  {
    usage: 'blend(0.3, () => …, () => …)',
    does: 'gives the label with the best sum of the first’s log-probability and that many times the second’s.',
    setting: 'combining',
    needs: 'labels',
  },
  {
    usage: 'confidence(output)',
    does: 'says from 0 to 1 how sure the model was of an output. After agree it is the share of the samples that agreed.',
    setting: 'combining',
  },
  { usage: 'answerOf(text)', does: 'gives the answer in a text, or null.' },
  { usage: 'hasAnswer(text)', does: 'says if a text states an answer.' },
  { usage: 'approves(text)', does: 'says if a review found nothing wrong.' },
  {
    usage: 'passesTests(text)',
    does: 'runs the public tests on the code in a text and says if all pass.',
    needs: 'tests',
  },
  {
    usage: 'classify()',
    does: 'answers with a linear classifier on the labelled rows, and no call to the model.',
    needs: 'labels',
  },
  {
    usage: 'env.step(text)',
    does: 'plays the command in a text and gives the observation; it cannot be called inside vote, retry or escalate. env.done, env.steps and env.history (every command and observation so far) are plain values. The score is whether the game is won.',
    needs: 'game',
    plain: true,
  },
];

/** The options of `ops.Name`, each of which may be left out. */
export const OPTIONS: Record<string, ApiMember> = {
  instruction: { usage: '{ instruction: "…" }', does: 'as its options adds advice to its prompt.' },
  examples: {
    usage: '{ examples: 2 }',
    does: 'shows that many worked examples first, up to 4.',
    needs: 'examples',
  },
  nearest: {
    usage: '{ nearest: 8 }',
    does: 'shows instead the examples that are most like the problem, up to 32.',
    needs: 'examples',
  },
  labels: {
    usage: '{ labels: "any" }',
    does: 'makes the reply a label alone. With "shown" it is the label of one of the examples.',
    needs: 'labels',
  },
  fields: {
    usage: '{ fields: true }',
    does: 'makes the reply a JSON object with the task’s fields.',
    needs: 'fields',
  },
  command: {
    usage: '{ command: true }',
    does: 'makes the reply a thought and a well-formed command.',
    needs: 'game',
    setting: 'typedCommands',
  },
  fallback: { usage: '{ fallback: true }', does: 'asks the larger fallback model.', needs: 'fallback' },
};

/** The same for an operator. */
export const OPERATOR_API: ApiMember[] = [
  {
    usage: 'ask(instruction, input)',
    does: 'gives the model’s reply. It also sees the problem and the memory.',
  },
  { usage: 'askForProgram(instruction, input)', does: 'does the same, asking for a JavaScript program.' },
  {
    usage: 'send({ system, user })',
    does: 'gives the reply to those messages as they are written, with the problem in place of {{input}}.',
  },
  { usage: 'tools.Name(value)', does: 'calls one of your own tools.', plain: true },
  { usage: 'runJs(reply)', does: 'runs the program in a reply, in a maths task.' },
  { usage: 'runTests(reply)', does: 'adds a report of the public tests to a reply.', needs: 'tests' },
  { usage: 'testsOf(text)', does: 'gives { passed, report } for the code in a text.', needs: 'tests' },
  { usage: 'inputs', does: 'holds the parts of an input that was an array.', plain: true },
  { usage: 'picked(reply, inputs)', does: 'gives the part that a reply picks by its letter.' },
];

export function namesOf(members: readonly ApiMember[]): string[] {
  return members.map(({ usage }) => usage.replace(/\W.*/, ''));
}
