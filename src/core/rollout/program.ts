import { hashOf } from '../hash';
import type { Program } from '../sandbox';
import type { Workflow } from '../workflow/workflow';
import blocks from './blocks.js?raw';
import counting from './counting.js?raw';
import guest from './guest.js?raw';

const programs = new WeakMap<Workflow, Program>();

export function programOf(workflow: Workflow): Program {
  const program = programs.get(workflow) ?? assembled(workflow);
  programs.set(workflow, program);
  return program;
}

/** A workflow, its operators and the API that they call, as modules for the sandbox. */
function assembled({ code, operators }: Workflow): Program {
  const imports = operators.map((_, i) => `import operator${i} from 'operator-${i}';`);
  const entries = operators.map(({ name }, i) => `[${JSON.stringify(name)}]: operator${i}`);
  const main = `import { rollOut } from 'guest';
import solve from 'workflow';
${imports.join('\n')}
export default ({ problem, tools }, host) => rollOut(solve, { ${entries.join(', ')} }, problem, host, tools);`;
  const own = {
    main,
    workflow: code,
    ...Object.fromEntries(operators.map((operator, i) => [`operator-${i}`, operator.code])),
  };
  return { id: hashOf(own), modules: { ...own, guest, 'blocks.js': blocks, 'counting.js': counting } };
}
