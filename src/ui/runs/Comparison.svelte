<script lang="ts">
  import { shareATest } from '../../core/results/between-runs';
  import { tokensOf } from '../../core/settings/cost';
  import ParetoChart from '../charts/ParetoChart.svelte';
  import Code from '../code/Code.svelte';
  import CsvButton from '../parts/CsvButton.svelte';
  import DataTable from '../parts/DataTable.svelte';
  import Notice from '../parts/Notice.svelte';
  import StatusBadge from '../parts/StatusBadge.svelte';
  import { linkToRun } from '../state/route';
  import { formatDate } from '../wording/format';
  import ChangedRows from './ChangedRows.svelte';
  import { differingSettings, type Compared } from './comparison';
  import { comparisonTable, letterOf } from './comparison-table';
  import { titleOf } from './titles';

  let { runs }: { runs: [Compared, ...Compared[]] } = $props();

  const table = $derived(comparisonTable(runs));
  const settings = $derived({
    columns: ['Setting', ...table.columns.slice(1)],
    rows: differingSettings(runs.map(({ run }) => run)),
  });
  const alike = $derived(runs.every(({ run }) => shareATest(run, runs[0].run)));
  const points = $derived(
    runs.flatMap(({ result }, i) =>
      [result?.winner, result?.cot].flatMap((standing, place) =>
        standing
          ? {
              label: `${letterOf(i)}: ${place === 0 ? 'winner' : 'step by step'}`,
              cost: tokensOf(standing.cost),
              ...standing.accuracy,
              highlighted: place === 0,
            }
          : [],
      ),
    ),
  );
</script>

<ul class="tiles flush">
  {#each runs as { summary }, i (summary.id)}
    <li class="panel stack" style:--gap="0.35rem">
      <h2 class="row">
        {letterOf(i)}
        <a href={linkToRun(summary.id)}>{titleOf(summary)}</a>
        <StatusBadge status={summary.status} />
      </h2>
      <p class="note">{formatDate(summary.createdAt)} · {summary.preset}</p>
      <p>{summary.test?.verdict ?? `No result yet. ${summary.progress}.`}</p>
      {#if summary.best}
        <details>
          <summary class="note">Code of #{summary.best.id}</summary>
          <Code code={summary.best.code} />
        </details>
      {/if}
    </li>
  {/each}
</ul>
{#if !alike}
  <Notice kind="caution">
    <p>These runs differ in task, split or scorer, so their scores do not measure the same thing.</p>
  </Notice>
{/if}
<div class="tiles">
  <section class="panel stack">
    <div class="row spread">
      <h2>Side by side</h2>
      <CsvButton title="Runs compared" table={() => table} />
    </div>
    <DataTable title="Runs compared" {table} />
    <p class="note">
      Brackets give 95% intervals. Picking the best of several runs by this test flatters it.
    </p>
  </section>
  <div class="stack">
    {#if alike && points.length > 0}
      <section class="panel"><ParetoChart title="Test score against tokens" {points} /></section>
    {/if}
    <section class="panel stack">
      <h2>Settings that differ</h2>
      {#if settings.rows.length > 0}
        <DataTable title="Settings that differ" table={settings} />
      {:else}
        <p class="note">None: every setting is the same.</p>
      {/if}
    </section>
  </div>
</div>
{#each runs.slice(1) as later, i (later.run.id)}
  <ChangedRows first={runs[0]} second={later} letter={letterOf(i + 1)} />
{/each}

<style>
  .tiles {
    --tile: 24rem;
    gap: 0.75rem;
  }

  li {
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1rem;
  }
</style>
