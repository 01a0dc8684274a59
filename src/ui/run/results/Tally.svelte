<script lang="ts">
  import type { Result } from '../../../core/run/result';
  import { rolloutsOf, type RunView } from '../../../core/run/view';
  import { ENDS, tallyOf } from '../marks';

  let { view, result }: { view: RunView; result: Result } = $props();

  const LABELS = { ...ENDS, formatMisses: 'Format misses, right or wrong' };
  const ROWS = Object.keys(LABELS) as (keyof typeof LABELS)[];
  const tallies = $derived(
    [result.winner, result.cot, result.vote].map(({ entrant }) =>
      tallyOf(rolloutsOf(view, 'test', entrant).filter(({ problem }) => problem < result.size)),
    ),
  );
</script>

<table>
  <thead>
    <tr>
      <th scope="col">Rollouts</th>
      {#each [`#${result.winner.entrant}`, 'CoT', 'Vote'] as name (name)}
        <th scope="col" class="number">{name}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each ROWS as row (row)}
      <tr>
        <th scope="row">{LABELS[row]}</th>
        {#each tallies as tally, i (i)}<td class={['number', { none: !tally[row] }]}>{tally[row]}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.9375rem;
  }

  th,
  td {
    padding: 0.25rem 0 0.25rem 0.75rem;
  }

  th:first-child {
    padding-left: 0;
  }

  .none {
    color: var(--muted);
  }
</style>
