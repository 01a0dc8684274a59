import type { Surroundings } from '../../rollout/context';
import { namesOf, OPTIONS, WORKFLOW_API, type ApiMember } from '../../workflow/api';
import { bullets } from './situation';

/** For an optimizer that writes code. */
export function describeApi({
  task,
  validation,
  settings,
}: Pick<Surroundings, 'task' | 'validation' | 'settings'>): string {
  const has = {
    tests: task.runTests,
    game: task.maxSteps,
    labels: task.labels,
    fields: task.fields,
    examples: validation.examples[0],
    fallback: settings.fallback,
  };
  const usable = ({ needs, setting }: ApiMember) => (!needs || has[needs]) && (!setting || settings[setting]);
  const members = WORKFLOW_API.filter(usable);
  const lines = members.toSpliced(1, 0, ...Object.values(OPTIONS).filter(usable));
  return `A workflow is \`export default async function solve(problem, { ${namesOf(members).join(', ')} })\` and returns the text with the final answer. All of these are async:
${bullets(lines.map(({ usage, does }) => `${usage} ${does}`))}`;
}
