<script lang="ts">
  import type { Run } from '../../../core/run/run';
  import { rolloutsOf, type RunView } from '../../../core/run/view';
  import { MARK_LEGEND } from '../marks';
  import Marks from '../trace/Marks.svelte';

  let { run, view }: { run: Run; view: RunView } = $props();

  const winner = $derived(view.chosen?.winner ?? 0);
  const entrants = $derived([
    { entrant: winner, title: `Workflow #${winner}` },
    { entrant: 'cot', title: 'Step-by-step prompting' },
    { entrant: 'vote', title: `Counted vote of ${view.chosen?.voteSamples}` },
  ] as const);
</script>

{#each entrants as { entrant, title } (entrant)}
  <div class="stack">
    <h3 class="note">{title}</h3>
    <Marks
      runId={run.id}
      of={title}
      rollouts={rolloutsOf(view, 'test', entrant)}
      size={run.settings.testSize}
      passes={run.settings.testPasses}
    />
  </div>
{/each}
<p class="note">{MARK_LEGEND}. Pick a mark to see its calls.</p>

<style>
  div {
    gap: 0.35rem;
  }
</style>
