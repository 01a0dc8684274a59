<script lang="ts">
  import CsvButton from '../parts/CsvButton.svelte';
  import DataTable from '../parts/DataTable.svelte';
  import type { LabelStanding } from './standings';

  let { standing }: { standing: LabelStanding } = $props();

  const { confusion } = $derived(standing);
  const given = $derived([...confusion.map(({ label }) => label), 'No label']);
  const most = $derived(Math.max(1, ...confusion.flatMap(({ counts }) => counts)));
  const title = $derived(`Confusion table of ${standing.title}`);
  /** A grid of more is mostly zeros, and wider than any screen. */
  const MOST_IN_A_GRID = 12;
  const mixUps = $derived({
    columns: ['Expected', 'Given', 'Times'],
    rows: confusion
      .flatMap(({ label, counts }, place) =>
        counts.flatMap((count, i) =>
          count > 0 && i !== place ? [[label, given[i] ?? '', count] as [string, string, number]] : [],
        ),
      )
      .sort((a, b) => b[2] - a[2]),
  });
  const asGrid = $derived(confusion.length <= MOST_IN_A_GRID);
  const table = () => ({
    columns: ['Expected', ...given, 'F1'],
    rows: confusion.map(({ label, counts, f1 }) => [label, ...counts, Number(f1.toFixed(4))]),
  });
</script>

{#if asGrid}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
  <div class="scroller" role="group" aria-label={title} tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">Expected</th>
          {#each given as label, i (i)}<th scope="col" class="count">{label}</th>{/each}
          <th scope="col" class="number">F1</th>
        </tr>
      </thead>
      <tbody>
        {#each confusion as { label, counts, f1 }, place (label)}
          <tr>
            <th scope="row">{label}</th>
            {#each counts as count, i (i)}
              <td
                class={['count', { hit: i === place, none: count === 0 }]}
                style:--share="{(30 * count) / most}%"
              >
                {count}
              </td>
            {/each}
            <td class="number">{f1.toFixed(2)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else if mixUps.rows.length > 0}
  <DataTable {title} table={mixUps} pageRows={8} />
{/if}
<div class="row spread">
  <p class="note">
    {asGrid
      ? 'Rows are the right labels, and columns those given.'
      : 'The commonest mix-ups come first. The file has the whole table.'}
  </p>
  <CsvButton {title} {table} />
</div>

<style>
  .scroller {
    max-height: 28rem;
    overflow: auto;
    font-size: 0.875rem;
  }

  th,
  td {
    padding: 0.3rem 0.5rem;
  }

  th:first-child {
    padding-left: 0;
  }

  .row {
    flex-wrap: nowrap;
  }

  .count {
    text-align: center;
  }

  td.count {
    background: color-mix(in srgb, var(--shade, var(--orange)) var(--share), var(--panel));
  }

  .hit {
    --shade: var(--blue);
    font-weight: 700;
  }

  .none {
    color: var(--muted);
  }
</style>
