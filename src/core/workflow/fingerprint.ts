import type { AnyNode } from 'acorn';
import { hashOf } from '../hash';
import { parseModule } from '../replies/code';
import { wordsIn } from '../replies/text';
import { inlineVariables } from './inline';
import { declaredIn, nodesIn, operatorsUsed } from './syntax';
import type { Workflow } from './workflow';

function shapeOf(code: string): unknown[] {
  const nodes = nodesIn(inlineVariables(parseModule(code)));
  const unpacked = new Set<AnyNode>(
    nodes
      .flatMap((node) => (node.type === 'ObjectPattern' ? node.properties : []))
      .map((part) => ('value' in part ? part.value : part)),
  );
  const kept = new Set([...unpacked].map((node) => (node.type === 'Identifier' ? node.name : '')));
  const variables = [...new Set(declaredIn(nodes))].filter((name) => !kept.has(name));
  return nodes
    .filter(
      (node) => !unpacked.has(node) && node.type !== 'AwaitExpression' && node.type !== 'EmptyStatement',
    )
    .map((node) => {
      if (node.type === 'Identifier')
        return variables.includes(node.name) ? variables.indexOf(node.name) : node.name;
      if (node.type === 'Literal') return typeof node.value === 'string' ? wordsIn(node.value) : node.raw;
      if (node.type === 'TemplateElement') return wordsIn(node.value.raw);
      const name =
        node.type === 'MemberExpression' ? node.property : node.type === 'Property' ? node.key : null;
      return [node.type, 'operator' in node && node.operator, name?.type === 'Identifier' && name.name];
    });
}

/** An imported run may hold code that does not parse. */
function shapeOrText({ code }: { code: string }): unknown {
  try {
    return shapeOf(code);
  } catch {
    return code;
  }
}

/** Equal for workflows that differ only in layout, comments, variables, unused API or a prompt's punctuation. */
export function fingerprintOf(workflow: Workflow): string {
  return hashOf([workflow, ...operatorsUsed(workflow)].map(shapeOrText));
}
