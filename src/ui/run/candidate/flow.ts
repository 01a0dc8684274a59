import type { AnyNode, CallExpression } from 'acorn';
import { recursive, simple, type RecursiveVisitors } from 'acorn-walk';
import { parseModule } from '../../../core/replies/code';

/** A workflow as it is drawn. It is for the eye alone: nothing is ever run from it. */
export type Flow =
  { kind: 'call'; name: string; notes: string[] } | { kind: 'group'; title: string; lanes: Lane[] };

export interface Lane {
  label?: string;
  steps: Flow[];
}

export const COMMAND = 'Play the command';
/** Helpers that call one another could otherwise unfold without end. */
const MOST_UNFOLDINGS = 60;
const LOOPING_METHODS = ['map', 'flatMap', 'forEach', 'from'];
const MOST_LETTERS = 48;

/** The operator calls of a workflow, in the order that they happen. Empty if the code does not show them. */
export function flowOf(code: string): Flow[] {
  try {
    return new Reader(code).read();
  } catch {
    return [];
  }
}

function group(title: string, ...lanes: Lane[]): Flow[] {
  const filled = lanes.filter(({ steps }) => steps.length > 0);
  return filled.length > 0 ? [{ kind: 'group', title, lanes: filled }] : [];
}

/** The body of a function, or of one that is called on the spot to make a function. */
function bodyOf(node: AnyNode | null | undefined): AnyNode | undefined {
  const maker = node?.type === 'CallExpression' ? node.callee : undefined;
  if (maker && 'params' in maker && !maker.async) return maker.body;
  return node && 'params' in node ? node.body : undefined;
}

function leaves(node: AnyNode | undefined): boolean {
  if (node?.type === 'BlockStatement') return leaves(node.body.at(-1));
  return ['ReturnStatement', 'BreakStatement', 'ContinueStatement'].includes(node?.type ?? '');
}

class Reader {
  readonly #code: string;
  readonly #helpers = new Map<string, AnyNode | undefined>();
  readonly #unfolding: string[] = [];
  #unfoldings = 0;

  constructor(code: string) {
    this.#code = code;
  }

  read(): Flow[] {
    const module = parseModule(this.#code);
    simple(module, {
      FunctionDeclaration: (node) => node.id && this.#helpers.set(node.id.name, node.body),
      VariableDeclarator: ({ id, init }) =>
        id.type === 'Identifier' && bodyOf(init) && this.#helpers.set(id.name, bodyOf(init)),
    });
    const entry = module.body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
    return this.#stepsIn(bodyOf(entry) ?? entry);
  }

  readonly #visitors: RecursiveVisitors<Flow[]> = {
    FunctionDeclaration: () => undefined,
    BlockStatement: ({ body }, steps) => steps.push(...this.#block(body)),
    VariableDeclarator: ({ init }, steps) => steps.push(...(bodyOf(init) ? [] : this.#stepsIn(init))),
    Identifier: ({ name }, steps) => steps.push(...this.#helper(name)),
    CallExpression: (node, steps) => steps.push(...this.#call(node)),
    IfStatement: (node, steps) => steps.push(...this.#branch(node)),
    ConditionalExpression: (node, steps) => steps.push(...this.#branch(node)),
    ForStatement: ({ test, body }, steps) => steps.push(...this.#loop('while', test, body)),
    WhileStatement: ({ test, body }, steps) => steps.push(...this.#loop('while', test, body)),
    DoWhileStatement: ({ test, body }, steps) => steps.push(...this.#loop('while', test, body)),
    ForOfStatement: ({ right, body }, steps) => steps.push(...this.#loop('for each of', right, body)),
    CatchClause: ({ body }, steps) => steps.push(...group('If that fails', { steps: this.#stepsIn(body) })),
  };

  #stepsIn(...nodes: (AnyNode | null | undefined)[]): Flow[] {
    const steps: Flow[] = [];
    for (const node of nodes) if (node) recursive(node, steps, this.#visitors);
    return steps;
  }

  #textOf(node: AnyNode | null | undefined): string {
    const text = node
      ? this.#code
          .slice(node.start, node.end)
          .replace(/\bawait /g, '')
          .replace(/\s+/g, ' ')
      : '';
    return text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
  }

  #helper(name: string): Flow[] {
    if (name === 'passesTests') return [{ kind: 'call', name: 'Public tests', notes: [] }];
    if (name === 'classify') return [{ kind: 'call', name: 'Classifier', notes: ['No model'] }];
    const body = this.#helpers.get(name);
    if (!body || this.#unfolding.includes(name) || ++this.#unfoldings > MOST_UNFOLDINGS) return [];
    this.#unfolding.push(name);
    const steps = this.#stepsIn(body);
    this.#unfolding.pop();
    return steps;
  }

  #branch({ test, consequent, alternate }: Extract<AnyNode, { consequent: AnyNode }>): Flow[] {
    const lanes = [
      { steps: this.#stepsIn(consequent) },
      { label: 'Otherwise', steps: this.#stepsIn(alternate) },
    ];
    return [...this.#stepsIn(test), ...group(`If ${this.#textOf(test)}`, ...lanes)];
  }

  /** What follows an early exit happens only if that was not taken. */
  #block(statements: readonly AnyNode[]): Flow[] {
    const at = statements.findIndex(
      (node) => node.type === 'IfStatement' && !node.alternate && leaves(node.consequent),
    );
    const exit = statements[at];
    if (exit?.type !== 'IfStatement') return this.#stepsIn(...statements);
    const before = this.#stepsIn(...statements.slice(0, at + 1));
    return [
      ...before,
      ...group(`Unless ${this.#textOf(exit.test)}`, { steps: this.#block(statements.slice(at + 1)) }),
    ];
  }

  #loop(how: string, head: AnyNode | null | undefined, body: AnyNode): Flow[] {
    const text = this.#textOf(head);
    const title =
      text === '!env.done' ? 'Each turn, until the game ends' : text ? `Repeat ${how} ${text}` : 'Repeat';
    return group(title, { steps: this.#stepsIn(head, body) });
  }

  #call({ callee, arguments: given }: CallExpression): Flow[] {
    const [first, second, third] = given;
    const name = this.#textOf(callee);
    const lane = (node: AnyNode | undefined, label?: string): Lane => ({ label, steps: this.#stepsIn(node) });
    const operator = /^ops(?:\.([\w$]+)|\[(['"])([\w$]+)\2\])$/.exec(name);
    const step = operator?.[1] ?? operator?.[3] ?? (name === 'env.step' ? COMMAND : null);
    if (step) return [...this.#stepsIn(...given), { kind: 'call', name: step, notes: this.#notesOn(second) }];
    if (name === 'vote') return group(`Vote of ${this.#textOf(first)}`, lane(second));
    if (name === 'samples') return group(`${this.#textOf(first)} samples`, lane(second));
    if (name === 'retry')
      return group(`Up to ${this.#textOf(first)} tries`, lane(second), lane(third, 'Checked by'));
    if (name === 'escalate') return group('Two samples', lane(first), lane(second, 'If they disagree'));
    if (name === 'agree') {
      const rule = this.#textOf(first);
      const [lead, most] = [/lead: (\w+)/, /most: (\w+)/].map((field) => field.exec(rule)?.[1] ?? '…');
      const ways = given.slice(1).map((way, i) => lane(way, i > 0 ? 'In turn with' : undefined));
      return group(`Until one answer leads by ${lead}, ${most} tries at most`, ...ways);
    }
    if (name === 'cascade')
      return group(
        'The first that is sure',
        lane(second),
        lane(third, `If its confidence is under ${this.#textOf(first)}`),
      );
    if (name === 'blend')
      return group(
        'Log-probabilities added',
        lane(second),
        lane(third, `Plus, with a weight of ${this.#textOf(first)}`),
      );
    if (name === 'Promise.all' && first?.type === 'ArrayExpression') {
      return group('At the same time', ...first.elements.map((element) => lane(element ?? undefined)));
    }
    if (callee.type === 'MemberExpression' && LOOPING_METHODS.includes(this.#textOf(callee.property))) {
      const over = this.#textOf(name === 'Array.from' ? first : callee.object);
      const times = /^\{ ?length: (\w+) ?\}$/.exec(over)?.[1];
      const title = times ? `${times} times` : `For each of ${over}`;
      return [...this.#stepsIn(callee.object), ...group(title, { steps: this.#stepsIn(...given) })];
    }
    return callee.type === 'Identifier' ? this.#stepsIn(...given, callee) : this.#stepsIn(callee, ...given);
  }

  #notesOn(options: AnyNode | undefined): string[] {
    const quoted = (node: AnyNode): string =>
      `“${node.type === 'Literal' ? node.value : this.#textOf(node)}”`;
    if (options?.type !== 'ObjectExpression') return options ? [quoted(options)] : [];
    return options.properties.flatMap((option) => {
      if (option.type !== 'Property') return [];
      const count = this.#textOf(option.value);
      const several = count === '1' ? '' : 's';
      const notes: Record<string, string> = {
        examples:
          option.value.type === 'ArrayExpression'
            ? `Worked examples ${count}`
            : `${count} worked example${several}`,
        nearest: `The ${count} nearest example${several}`,
        labels: count.includes('shown') ? 'Takes one of their labels' : 'Replies with a label alone',
        fields: 'Held to the task’s fields',
        command: 'Held to the game’s commands',
        fallback: 'On the fallback model',
      };
      return notes[this.#textOf(option.key)] ?? quoted(option.value);
    });
  }
}
