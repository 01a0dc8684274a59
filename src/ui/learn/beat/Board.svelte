<script lang="ts">
  import type { Recipe } from '../../../core/search/measuring/recipe';
  import { replayed } from '../../../core/search/measuring/table';
  import { mean } from '../../../core/statistics';
  import { formatCount } from '../../../core/words';
  import DataTable from '../../parts/DataTable.svelte';
  import Fold from '../../parts/Fold.svelte';
  import { formatPercent, formatScore } from '../../wording/format';
  import Bars from '../scenes/Bars.svelte';
  import { describeLead, showingOf, type Showing } from './contest';
  import type { Split } from './draws';

  /** A student's workflow on one split, beside the search's winner and where it started. */
  let { label, recipe, split, winner }: { label: string; recipe: Recipe; split: Split; winner: Showing } =
    $props();

  const own = $derived(showingOf(recipe, split));
  const bars = $derived(
    Object.entries({
      Yours: own,
      'The search’s winner': winner,
      'Its start': showingOf({ kind: 'arm', arm: 0 }, split),
    }).map(([title, { scores, tokens }], i) => ({
      title,
      note: `${formatCount(tokens)} tokens a problem`,
      share: mean(scores),
      figure: formatScore(mean(scores), scores.length),
      highlighted: i === 0,
    })),
  );
  const rows = $derived(
    split.problems.map(({ text, expected }, problem) => {
      const { score, drawn } = replayed(recipe, split, problem);
      const answers = drawn.map(({ answer, confidence }) =>
        recipe.kind === 'cascade'
          ? `${answer ?? 'none'} (${formatPercent(confidence ?? 0)} sure)`
          : (answer ?? 'none'),
      );
      return [text, answers.join(', '), score === 1 ? '✓ Right' : `✗ It is ${expected}`];
    }),
  );
</script>

<Bars {label} {bars} />
<p aria-live="polite"><strong>{describeLead(own, winner)}</strong></p>
<Fold title="Your answers, problem by problem">
  <DataTable
    title="{label}, by problem"
    table={{ columns: ['Problem', 'Replies', 'Result'], rows }}
    pageRows={8}
  />
</Fold>
