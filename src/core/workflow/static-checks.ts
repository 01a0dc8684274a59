import type { AnyNode } from 'acorn';
import { messageOf } from '../fault';
import { Refusal } from '../replies/refusal';
import { MAX_STEPS } from './plan';
import { declaredIn, nodesOf, operatorsNamed } from './syntax';
import type { Workflow } from './workflow';

const MAX_CODE_CHARS = 20_000;
const BUILT_INS = new Set(
  `Array BigInt Boolean Date Error Infinity JSON Map Math NaN Number Object Promise RangeError RegExp Set String
   Symbol TypeError arguments console isFinite isNaN parseFloat parseInt undefined`.split(/\s+/),
);

/** Refuses a module that cannot run, even where the fault is on a branch that a dry run would miss. */
export function checkModule(code: string): AnyNode[] {
  if (code.length > MAX_CODE_CHARS)
    throw new Refusal(`The code is over ${MAX_CODE_CHARS} characters. Keep it short.`);
  let nodes: AnyNode[];
  try {
    nodes = nodesOf(code);
  } catch (error) {
    const { pos = 0 } = error as { pos?: number };
    throw new Refusal(`The code is not valid JavaScript: ${messageOf(error)}.`, { start: pos, end: pos + 1 });
  }
  const imported = nodes.find(({ type }) => type.startsWith('Import'));
  if (imported) throw new Refusal('The code may not import anything.', imported);
  if (!nodes.some(({ type }) => type === 'ExportDefaultDeclaration')) {
    throw new Refusal('The code must start with "export default async function".');
  }
  const known = new Set([...BUILT_INS, ...declaredIn(nodes)]);
  const unknown = nodes.find((node) => node.type === 'Identifier' && !known.has(node.name));
  if (unknown?.type === 'Identifier') {
    throw new Refusal(
      `The code uses "${unknown.name}", which is neither declared nor listed as a parameter.`,
      unknown,
    );
  }
  return nodes;
}

export function checkWorkflow({ code, operators }: Workflow): void {
  const nodes = checkModule(code);
  const named = operatorsNamed(nodes);
  const names = operators.map(({ name }) => name);
  const missing = named.find((name) => !names.includes(name));
  if (missing) {
    const mention = nodes.find((node) => operatorsNamed([node]).includes(missing));
    throw new Refusal(`There is no operator ${missing}. The operators are ${names.join(', ')}.`, mention);
  }
  if (named.length > MAX_STEPS)
    throw new Refusal(`The workflow has more than ${MAX_STEPS} steps. Use fewer.`);
}
