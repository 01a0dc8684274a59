// Whole searches on a table of draws, by the lab's own rules for halving, racing and choosing. No model is called.
import { paretoFront, soberChoice } from '../../src/core/front';
import type { ScoredCandidate } from '../../src/core/log/archive';
import { pick, type Random } from '../../src/core/random';
import { stageEnds, survivorsOf } from '../../src/core/search/halving-rules';
import { armsIn, type Recipe } from '../../src/core/search/measuring/recipe';
import { recipesFor, waysOn, type Way } from '../../src/core/search/measuring/recipes';
import { replayed, type Table } from '../../src/core/search/measuring/table';
import { blockEnds, mayBeHopeless } from '../../src/core/search/racing';
import { selectParent } from '../../src/core/search/selection';
import { NO_COST } from '../../src/core/settings/cost';
import { PRESETS } from '../../src/core/settings/presets';
import { mean, sum } from '../../src/core/statistics';

export interface Replayed {
  winner: Recipe;
  /** Each draw is paid for once, as under `reuse`. */
  tokens: number;
}

type Entrant = ScoredCandidate & { recipe: Recipe };

function ledgerOn(table: Table): {
  score(recipe: Recipe, id: number, problems: number): Entrant;
  tokens(): number;
} {
  const paid = new Set<{ tokens: number }>();
  return {
    tokens: () => sum([...paid].map(({ tokens }) => tokens)),
    score(recipe, id, problems) {
      const results = Array.from({ length: problems }, (_, problem) => replayed(recipe, table, problem));
      for (const draw of results.flatMap(({ drawn }) => drawn)) paid.add(draw);
      const scores = results.map(({ score }) => score);
      return {
        ...{ id, recipe, problems, complete: true, round: id, parents: [], change: '', reason: '' },
        workflow: { code: '', operators: [] },
        arm: recipe.kind === 'arm' ? table.arms[recipe.arm]?.kind : undefined,
        score: mean(scores),
        scores: new Map(scores.entries()),
        cost: { ...NO_COST, promptTokens: mean(results.map(({ tokens }) => tokens)) },
      };
    },
  };
}

const sizeOf = ({ arms }: Table): number => arms[0]?.draws.length ?? 0;
const alone = (arm: number): Recipe => ({ kind: 'arm', arm });

/** The measured search's first two rounds. `choose` is given every way, and the start's score. */
export function measuredOn(
  table: Table,
  choose: (ways: Way[], start: number) => Way | undefined = soberChoice,
): Replayed {
  const ledger = ledgerOn(table);
  const total = sizeOf(table);
  const start = ledger.score(alone(0), 0, total);
  let field = [...table.arms.keys()].slice(1);
  for (const problems of stageEnds(total)) {
    const standings = field.map((arm) => ledger.score(alone(arm), arm, problems));
    if (problems < total) field = survivorsOf(standings, problems).map(({ id }) => id);
  }
  const kept = [0, ...field];
  const further = kept.flatMap((arm) => table.arms[arm]?.draws.flatMap((draws) => draws.slice(1)) ?? []);
  const ways = waysOn(table, (recipe) => armsIn(recipe).every((arm) => kept.includes(arm)));
  return {
    winner: choose(ways, start.score)?.recipe ?? start.recipe,
    tokens: ledger.tokens() + sum(further.map(({ tokens }) => tokens)),
  };
}

/** An edit swaps a lone arm for another, or keeps the parent's arms and adds one at most. */
function isEditOf(parent: Recipe, child: Recipe): boolean {
  const [before, after] = [armsIn(parent), armsIn(child)];
  if (child.kind === 'arm') return parent.kind === 'arm' || before.includes(child.arm);
  return before.every((arm) => after.includes(arm)) && after.length <= before.length + 1;
}

/**
 * The tree search with the random proposer, until it has spent `budget` tokens or played as many rounds as `standard`.
 * Only edits that the table can score are open to it, which spares it those that need a new prompt.
 */
export function randomOn(table: Table, budget: number, random: Random): Replayed {
  const ledger = ledgerOn(table);
  const total = sizeOf(table);
  const archive = [ledger.score(alone(0), 0, total)];
  const leader = (): Entrant | undefined =>
    paretoFront(archive.map((one) => ({ one, mean: one.score, cost: one.cost.promptTokens }))).at(-1)?.one;
  const untried = new Set(recipesFor(table).slice(1));
  for (let id = 1; id <= PRESETS.standard.rounds && ledger.tokens() < budget; id++) {
    const { parent } = selectParent(archive, PRESETS.standard, random);
    const edits = [...untried].filter((recipe) => isEditOf(parent.recipe, recipe));
    if (edits.length === 0) continue;
    const kind = pick([...new Set(edits.map((edit) => edit.kind))], random);
    const recipe = pick(
      edits.filter((edit) => edit.kind === kind),
      random,
    );
    untried.delete(recipe);
    const toBeat = [...(leader()?.scores.values() ?? [])];
    const dropped = blockEnds(total).some((problems) =>
      mayBeHopeless([...ledger.score(recipe, id, problems).scores.values()], toBeat, total),
    );
    if (!dropped) archive.push(ledger.score(recipe, id, total));
  }
  return { winner: leader()?.recipe ?? alone(0), tokens: ledger.tokens() };
}
