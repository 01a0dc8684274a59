<script lang="ts">
  import type { Run } from '../../../core/log/run';
  import { rolloutsOf, type RunView } from '../../../core/log/view';
  import { NO_MODEL_TITLES } from '../../../core/results/result';
  import { voteTitle } from '../../../core/results/test-cost';
  import { legendOf, slotsOf } from '../../trace/marks';
  import Marks from '../../trace/Marks.svelte';

  let { run, view }: { run: Run; view: RunView } = $props();

  const winner = $derived(view.chosen?.winner ?? 0);
  const { testSize, testPasses } = $derived(run.settings);
  const controls = $derived([
    { title: 'Step-by-step prompting', rollouts: rolloutsOf(view, 'test', 'cot') },
    { title: voteTitle(view.chosen?.voteSamples ?? 1), rollouts: rolloutsOf(view, 'test', 'vote') },
    ...(view.chosen?.noModel
      ? [{ title: NO_MODEL_TITLES[view.chosen.noModel], rollouts: rolloutsOf(view, 'test', 'noModel') }]
      : []),
  ]);
  const entrants = $derived([
    {
      title: view.candidates[winner]?.title ?? `Workflow #${winner}`,
      rollouts: rolloutsOf(view, 'test', winner),
    },
    ...(view.chosen?.start && winner !== 0
      ? [{ title: `Your ${view.chosen.start}`, rollouts: rolloutsOf(view, 'test', 0) }]
      : []),
    ...(view.chosen?.voteSamples ? controls : []),
  ]);
  const all = $derived(entrants.flatMap(({ rollouts }) => rollouts));
</script>

<h2>The test so far</h2>
{#each entrants as { title, rollouts }, i (i)}
  <div class="stack">
    <h3 class="note">{title}</h3>
    <Marks {run} {view} label="Problems of {title}" slots={slotsOf(rollouts, testSize, testPasses)} />
  </div>
{/each}
<p class="note">{legendOf(all)}</p>

<style>
  .stack {
    gap: 0.25rem;
  }

  h3 {
    font-weight: 550;
  }
</style>
