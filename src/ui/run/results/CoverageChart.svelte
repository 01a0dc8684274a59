<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { Coverage } from '../../../core/results/coverage';
  import Axes from '../../charts/Axes.svelte';
  import Chart from '../../charts/Chart.svelte';
  import { percentCell, type Table } from '../../parts/csv';
  import { formatPercent } from '../../wording/format';

  let { points }: { points: Coverage[] } = $props();

  const TITLE = 'Accuracy against the share answered';
  const HEIGHT = 200;
  const y = scaleLinear([0, 1], [HEIGHT - 40, 10]);
  let wanted = $state.raw(80);
  const chosen = $derived(points.find(({ share }) => 100 * share >= wanted - 1e-9));

  const table = (): Table => ({
    columns: ['Least confidence', 'Answered (%)', 'Accuracy (%)'],
    rows: points.map(({ confidence, share, accuracy }) => [
      confidence,
      percentCell(share),
      percentCell(accuracy),
    ]),
  });
</script>

<Chart title={TITLE} {table} --chart-height="{HEIGHT}px">
  {#snippet drawing(width)}
    {const x = $derived(scaleLinear([0, 1], [44, width - 20]))}
    <svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label="{TITLE}, for the winner on the test.">
      <Axes
        {x}
        {y}
        xTicks={[0, 0.25, 0.5, 0.75, 1]}
        xTitle="Share answered, surest first"
        formatX={formatPercent}
      />
      <path
        d={points.map(({ share, accuracy }, i) => `${i ? 'L' : 'M'}${x(share)} ${y(accuracy)}`).join('')}
      />
      {#if chosen}<circle cx={x(chosen.share)} cy={y(chosen.accuracy)} r="5" />{/if}
    </svg>
  {/snippet}
</Chart>
<input type="range" min="1" max="100" aria-label="Share to answer, in percent" bind:value={wanted} />
{#if chosen}
  <p class="note" aria-live="polite">
    With a confidence of {Number(chosen.confidence.toPrecision(4))} or more, the winner answers {formatPercent(
      chosen.share,
    )} and scores
    {formatPercent(chosen.accuracy)} on those. A person gets the rest. A threshold chosen on this test will do a
    little worse on new rows.
  </p>
{/if}

<style>
  path {
    fill: none;
    stroke: var(--blue);
    stroke-width: 2;
  }

  circle {
    fill: var(--violet);
  }
</style>
