import { ranked, type Archive, type ScoredCandidate } from '../../log/archive';
import type { ArmKind } from '../../log/events';
import { fingerprintOf } from '../../workflow/fingerprint';
import { mostCalls } from '../../workflow/plan';
import { workflowOf } from '../../workflow/print';
import { planOf } from '../../workflow/workflow';
import type { Proposed, SearchTools } from '../strategy';
import { armsIn, describeRecipe, stepOf, type Recipe } from './recipe';
import { waysOn, worthProposing } from './recipes';
import { drawOf, type Table } from './table';

/** For the best arm, and for its partner. */
const DRAWS = [5, 3];

const kindOf = ({ arm = 'prose' }: ScoredCandidate): ArmKind => arm;

/** The best two that write their answer out, of unlike kinds where there are such. A label has its chances instead. */
function worthSampling(arms: readonly ScoredCandidate[]): ScoredCandidate[] {
  const [best, ...others] = arms.filter((arm) => ['prose', 'program', 'label'].includes(kindOf(arm)));
  if (!best || kindOf(best) === 'label') return [];
  const writers = others.filter((arm) => kindOf(arm) !== 'label' && arm.score > best.score / 2);
  return [best, writers.find((arm) => kindOf(arm) !== kindOf(best)) ?? writers[0] ?? []].flat();
}

/** Draws a few more samples of the arms that lasted, scores every way of combining them with no call, and proposes the best. */
export async function combineArms(archive: Archive, tools: SearchTools): Promise<Proposed[]> {
  const { task, validation, tried } = tools;
  // Two programs, games or free answers are seldom the same, so there is nothing to count.
  if (task.runTests ?? task.maxSteps ?? task.judged) return [];
  const arms = ranked(archive).filter(({ id, arm }) => id === 0 || arm);
  const sampled = worthSampling(arms);
  const columns = arms.map(async (arm) => {
    const rollouts = await tools.drawsOf(arm, DRAWS[sampled.indexOf(arm)] ?? 1);
    return { kind: kindOf(arm), draws: rollouts.map((ofProblem) => ofProblem.map(drawOf)) };
  });
  const table: Table = {
    arms: await Promise.all(columns),
    ...(task.labels && { labels: validation.search.map(({ answer }) => answer) }),
  };

  function describe(recipe: Recipe): string {
    const words = describeRecipe(recipe, (arm) =>
      arms[arm]?.arm === 'classifier' ? 'the classifier' : `#${arms[arm]?.id}`,
    );
    return words.charAt(0).toUpperCase() + words.slice(1);
  }
  const ways = waysOn(table);
  tools.note({
    type: 'combined',
    ways: ways.map(({ recipe, mean, cost }) => ({
      change: describe(recipe),
      score: Number(mean.toFixed(4)),
      tokens: Math.round(cost),
    })),
  });

  // The arms share their operators, and the longest list of examples holds every other.
  const workflows = arms.map(({ workflow }) => workflow);
  const operators = [
    ...new Map(workflows.flatMap((one) => one.operators.map((each) => [each.name, each] as const))).values(),
  ];
  const [examples] = workflows.map((one) => one.examples ?? []).sort((a, b) => b.length - a.length);
  return worthProposing(ways, archive[0]?.score ?? 0).flatMap(({ recipe }) => {
    const step = stepOf(recipe, (arm) => workflows.slice(arm, arm + 1).flatMap(planOf));
    const workflow = { ...workflowOf([step], operators), ...(examples?.[0] && { examples }) };
    if (mostCalls(workflow.plan) > task.maxCalls || tried.has(fingerprintOf(workflow))) return [];
    return {
      parents: armsIn(recipe).flatMap((arm) => arms[arm]?.id ?? []),
      proposal: {
        workflow,
        change: describe(recipe),
        reason: 'It did well on the replies that were stored.',
      },
    };
  });
}
