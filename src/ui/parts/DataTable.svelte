<script lang="ts">
  import type { Cell, Table } from './csv';
  import Pager from './Pager.svelte';

  /** The first cell of a row is its heading. */
  let { title, table, pageRows = 25 }: { title: string; table: Table; pageRows?: number } = $props();

  const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 4 });
  let page = $state.raw(0);
  const rows = $derived(table.rows.slice(page * pageRows, (page + 1) * pageRows));
  const numeric = $derived(
    table.columns.map((_, i) => i > 0 && rows.some((row) => typeof row[i] === 'number')),
  );

  const textOf = (cell: Cell): string => (typeof cell === 'number' ? NUMBERS.format(cell) : (cell ?? '–'));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
<div role="group" aria-label={title} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each table.columns as column, i (i)}<th scope="col" class={{ figure: numeric[i] }}>
            {column}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [heading = null, ...cells], r (r)}
        <tr>
          <th scope="row">{textOf(heading)}</th>
          {#each cells as cell, i (i)}<td class={{ figure: numeric[i + 1] }}>{textOf(cell)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<Pager of="rows" total={table.rows.length} size={pageRows} bind:page />

<style>
  div {
    overflow-x: auto;
    overflow-wrap: break-word;
    font-size: 0.875rem;
  }

  th,
  td {
    padding: 0.3rem 0 0.3rem 0.75rem;
  }

  th:first-child {
    padding-left: 0;
  }

  .figure {
    text-align: right;
  }
</style>
