<script lang="ts">
  import type { Run } from '../../../core/log/run';
  import type { RunView } from '../../../core/log/view';
  import { dollarsOf, scaleCost, sumCosts, totalOf } from '../../../core/settings/cost';
  import { runsInBrowser } from '../../../core/settings/model-choice';
  import { formatCount } from '../../../core/words';
  import type { Table } from '../../parts/csv';
  import CsvButton from '../../parts/CsvButton.svelte';
  import { modelsOf } from '../../state/names';
  import { formatDollars } from '../../wording/format';

  let { run, view }: { run: Run; view: RunView } = $props();

  const search = $derived(view.spentOnSearch);
  const rows = $derived([
    { title: 'Extracting operators', cost: search.extractor },
    { title: 'Proposing edits', cost: search.optimizer },
    { title: 'Scoring candidates', cost: search.executor },
    ...(run.settings.fallback ? [{ title: 'The same, on the fallback model', cost: search.fallback }] : []),
    ...(run.settings.judge ? [{ title: 'Judging their answers', cost: search.judge }] : []),
    { title: 'The search in all', cost: totalOf(search), total: true },
    { title: 'The test, besides', cost: sumCosts([totalOf(view.spent), scaleCost(totalOf(search), -1)]) },
  ]);
  const onDevice = $derived(modelsOf(run.settings).every(runsInBrowser));
  const dollars = $derived(dollarsOf(view.spent, run.settings));
  const about = $derived(view.estimated ? '≈' : '');

  const table = (): Table => ({
    columns: ['Part', 'Calls', 'Prompt tokens', 'Generated tokens', 'Estimated'],
    rows: rows.map(({ title, cost }) => [
      title,
      cost.calls,
      cost.promptTokens,
      cost.generatedTokens,
      view.estimated ? 'Yes' : 'No',
    ]),
  });
</script>

<div class="row spread">
  <h2>What the search cost</h2>
  <CsvButton title="What the search cost" {table} />
</div>
<table>
  <thead>
    <tr>
      <th scope="col">Part</th>
      <th scope="col" class="number">Calls</th>
      <th scope="col">Prompt tokens</th>
      <th scope="col">Generated tokens</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { title, cost, total } (title)}
      <tr class={{ total }}>
        <th scope="row">{title}</th>
        <td class="number">{formatCount(cost.calls)}</td>
        <td class="number">{about}{formatCount(cost.promptTokens)}</td>
        <td class="number">{about}{formatCount(cost.generatedTokens)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="note">
  {#if view.estimated}≈ The model did not report all its usage, so these counts are estimated.{/if}
  {#if onDevice}
    It ran in the browser, for no money.
  {:else if dollars === null}
    Price: unknown.
  {:else}
    Price: {formatDollars(dollars)}, of which the search was {formatDollars(dollarsOf(search, run.settings))}.
  {/if}
</p>

<style>
  table {
    font-size: 0.9375rem;
  }

  th,
  td {
    padding: 0.25rem 0 0.25rem 0.75rem;
    text-align: right;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }

  .total {
    font-weight: 650;
  }
</style>
