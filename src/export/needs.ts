import type { TaskBrief } from '../core/task';
import { operatorsUsed } from '../core/workflow/syntax';
import type { Workflow } from '../core/workflow/workflow';

export type Need = 'game' | 'runTests';

/** The tools that cannot leave the lab, which the caller of an exported module has to give it. */
export function needsOf(task: TaskBrief, workflow: Workflow): Need[] {
  if (task.maxSteps) return ['game'];
  const tests = [workflow, ...operatorsUsed(workflow)].some(({ code }) =>
    /\b(runTests|passesTests|testsOf)\b/.test(code),
  );
  return tests && task.tools.includes('runTests') ? ['runTests'] : [];
}
