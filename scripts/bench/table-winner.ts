import { asOwn } from '../../src/core/methods/again';
import { describeRecipe, stepOf } from '../../src/core/search/measuring/recipe';
import { SOLVE } from '../../src/core/workflow/operator';
import type { Call } from '../../src/core/workflow/plan';
import { PROGRAM } from '../../src/core/workflow/predefined';
import { workflowOf } from '../../src/core/workflow/print';
import type { Workflow } from '../../src/core/workflow/workflow';
import type { Benchmark } from './benchmark';
import { measuredOn } from './replayed-search';
import { searchWith } from './search-with';
import { storedTables, type Stored } from './tables';
import { againstControls } from './wins';

/** A table holds no prompts, so the ready-made program stands in for one that was extracted. */
function callNamed(name: string): Call {
  if (name === 'Solve in one step') return { kind: 'call', operator: SOLVE.name };
  if (name === 'Show the 3 nearest examples') return { kind: 'call', operator: SOLVE.name, nearest: 3 };
  if (name.includes('a program')) return { kind: 'call', operator: PROGRAM.name };
  throw new Error(`The winner uses "${name}", which cannot be rebuilt from a table. Run "wins" instead.`);
}

/** The winner and CoT are scored on these only to size the vote. */
const PROBLEMS_TO_PRICE = 16;

/** What the search's first two rounds choose on the whole of a table. */
export function winnerOn(table: Stored): { workflow: Workflow; change: string } {
  const { winner } = measuredOn(table);
  const nameOf = (arm: number): string => table.names[arm] ?? '';
  return {
    workflow: workflowOf([stepOf(winner, (arm) => [callNamed(nameOf(arm))])], [SOLVE, PROGRAM]),
    change: describeRecipe(winner, (arm) => `"${nameOf(arm)}"`),
  };
}

/** Tests a stored table's winner against its controls, which spares the calls of a search. */
export const tableWinner: Benchmark = async (options) => {
  const { settings, size } = options;
  const table = (await storedTables()).find(
    ({ task, model }) => task === settings?.task && model === settings.model.name,
  );
  if (!table)
    throw new Error('Name a settings file whose task and model have a table in scripts/bench/draws.');
  const { workflow, change } = winnerOn(table);
  const searched = await searchWith(options, {
    // AFlow has its operators already, so none are extracted.
    ...{ method: 'aflow', startFrom: asOwn(workflow), rounds: 0, combining: true, nearness: 'embeddings' },
    ...{ validationSize: PROBLEMS_TO_PRICE, confirmSize: 0, ...(size && { testSize: size }) },
    ...(settings?.controls === false && { testOnly: true }),
  });
  return againstControls(options, searched, change);
};
