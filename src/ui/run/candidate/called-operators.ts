import type { Operator } from '../../../core/operators/operator';
import type { ToolName } from '../../../core/task';
import { operatorsUsed } from '../../../core/workflow/syntax';
import type { Workflow } from '../../../core/workflow/workflow';

export const TOOL_LABELS: Record<ToolName, string> = {
  runJs: 'Runs JavaScript',
  runTests: 'Runs the public tests',
};

/** All of them when the code cannot be parsed, as may be so in an imported run. */
export function operatorsCalledBy(workflow: Workflow): Operator[] {
  try {
    return operatorsUsed(workflow);
  } catch {
    return workflow.operators;
  }
}
