<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { mean } from '../../../core/statistics';
  import Axes from '../../charts/Axes.svelte';
  import Chart from '../../charts/Chart.svelte';
  import { clip } from '../../charts/labels';
  import PointLabels from '../../charts/PointLabels.svelte';
  import { percentCell, type Table } from '../../parts/csv';
  import { formatPercent } from '../../wording/format';
  import type { Entry } from './class-results';

  let { results }: { results: readonly Entry[] } = $props();

  const HEIGHT = 320;
  const y = scaleLinear([0, 1], [HEIGHT - 40, 30]);
  const cot = $derived(mean(results.map((result) => result.cot)));
  // Scores come in steps of one problem, so many runs share a spot.
  const spots = $derived(
    results
      .map((result) => ({
        ...result,
        runs: results.filter(({ search, test }) => search === result.search && test === result.test),
      }))
      .filter(({ place, runs }) => runs[0]?.place === place),
  );

  const table = (): Table => ({
    columns: ['Run', 'Seed', 'Search (%)', 'Test (%)', 'Step by step (%)', 'Test problems'],
    rows: results.map(({ label, seed, search, test, cot, testSize }) => [
      label,
      String(seed),
      ...[search, test, cot].map(percentCell),
      testSize,
    ]),
  });
</script>

<Chart title="Each winner’s test score against its search score" {table} --chart-height="{HEIGHT}px">
  {#snippet drawing(width)}
    {const x = $derived(scaleLinear([0, 1], [42, width - 24]))}
    <svg
      viewBox="0 0 {width} {HEIGHT}"
      role="img"
      aria-label="One point for each run. The table has the figures."
    >
      <Axes {x} {y} xTicks={[0, 0.25, 0.5, 0.75, 1]} xTitle="Search score" formatX={formatPercent} />
      <text class="muted" y="12">Test score</text>
      <path class="equal" d="M{x(0)} {y(0)}L{x(1)} {y(1)}" />
      <path class="cot" d="M{x(0)} {y(cot)}H{x(1)}" />
      <text class="control" x={x(0) + 6} y={y(cot) - 6}>Step by step, on average</text>
      {#each spots as { place, search, test, runs } (place)}
        <circle cx={x(search)} cy={y(test)} r={runs.length > 1 ? 10 : 6}>
          <title>{runs.map(({ label }) => label).join(', ')}</title>
        </circle>
        {#if runs.length > 1}
          <text class="count" x={x(search)} y={y(test) + 4} text-anchor="middle">{runs.length}</text>
        {/if}
      {/each}
      <PointLabels
        spots={spots.map(({ search, test, runs }) => ({
          text: clip(runs.map(({ label }) => label).join(', '), width / 3),
          x: x(search),
          y: y(test),
        }))}
        left={42}
        right={width}
        bottom={y(0)}
      />
    </svg>
  {/snippet}
</Chart>
<p class="note">
  A point below the diagonal did worse on unseen problems than in its search. One above the dashed line beat
  the class’s average for step-by-step prompting. A number counts the runs that share a point.
</p>

<style>
  .equal {
    stroke: var(--line);
  }

  .cot {
    stroke: var(--teal);
    stroke-width: 1.5;
    stroke-dasharray: 5 4;
  }

  .control {
    fill: var(--teal);
  }

  circle {
    fill: var(--violet);
    stroke: var(--panel);
  }

  .count {
    fill: var(--panel);
    font-weight: 650;
    pointer-events: none;
  }
</style>
