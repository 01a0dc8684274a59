import { expect, it } from 'vitest';
import { randomFor } from '../../../src/core/random';
import { rollOutAll } from '../../../src/core/rollout/rollout';
import { drawsOf } from '../../../src/core/search/draws';
import { stepOf } from '../../../src/core/search/measuring/recipe';
import { recipesFor } from '../../../src/core/search/measuring/recipes';
import { drawOf, replayed } from '../../../src/core/search/measuring/table';
import { workflowOf } from '../../../src/core/workflow/print';
import { OPERATORS, testContext } from '../../support/context';
import { MODEL, script } from '../../support/node-lab';
import { replyOf } from '../../support/scripted-model';

it('gives every combination the score and the cost that its workflow then has, with no new call', async () => {
  const answer = (request) => ({
    ...replyOf(request, script(request)),
    logprobs: [{ token: '', logprob: -randomFor(request.seed, 1)(), top: [] }],
  });
  const { context, requests } = testContext(answer, {
    validationSize: 6,
    fallback: { ...MODEL, name: 'large' },
  });
  const ARMS = [
    ['prose', 5, { operator: 'Solve' }],
    ['program', 3, { operator: 'Program' }],
    ['fallback', 1, { operator: 'Solve', fallback: true }],
  ];
  const planOf = (arm) => [{ kind: 'call', ...ARMS[arm][2] }];
  const table = { arms: [] };
  for (const [id, [kind, count]] of ARMS.entries()) {
    const rollouts = await drawsOf(context, { id, workflow: workflowOf(planOf(id), OPERATORS) }, count);
    table.arms.push({ kind, draws: rollouts.map((ofProblem) => ofProblem.map(drawOf)) });
  }
  const paidFor = requests.length;
  const recipes = recipesFor(table);
  expect(new Set(recipes.map(({ kind }) => kind))).toEqual(new Set(['arm', 'vote', 'agree', 'cascade']));
  for (const [i, recipe] of recipes.entries()) {
    const workflow = workflowOf([stepOf(recipe, planOf)], OPERATORS);
    const rollouts = await rollOutAll(
      context,
      { part: 'search', entrant: 10 + i, workflow, passes: 1 },
      context.validation.search,
    );
    expect(rollouts.map(drawOf), workflow.code).toMatchObject(
      rollouts
        .map((_, problem) => replayed(recipe, table, problem))
        .map(({ score, tokens }) => ({ score, tokens })),
    );
  }
  expect(requests).toHaveLength(paidFor);
});
