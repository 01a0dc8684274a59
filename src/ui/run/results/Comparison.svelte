<script lang="ts">
  import { tokensOf } from '../../../core/run/cost';
  import type { Control, Result, Standing } from '../../../core/run/result';
  import { formatCount, formatP, formatPercent, formatPoints, formatScore } from '../../format';
  import Interval from './Interval.svelte';

  let { result }: { result: Result } = $props();

  const rows: (Standing & Partial<Control>)[] = $derived([result.winner, result.cot, result.vote]);
</script>

<table>
  <caption class="unseen">The winner and its controls on the test problems</caption>
  <thead>
    <tr>
      <th scope="col">Method</th>
      <th scope="col" class="number">Solved</th>
      <th scope="col" class="plot" aria-hidden="true">
        <span><span>0%</span><span>50%</span><span>100%</span></span>
      </th>
      <th scope="col">Accuracy<br />(95% interval)</th>
      <th scope="col" class="tokens">Tokens a<br />problem</th>
      <th scope="col">The winner’s lead, in points<br />(95% interval)</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { entrant, title, accuracy, cost, difference } (entrant)}
      <tr>
        <th scope="row" class={{ winner: !difference }}>{title}</th>
        <td class="number solved">{formatScore(accuracy.mean, result.size)}</td>
        <td class="plot" aria-hidden="true"><Interval estimate={accuracy} winner={!difference} /></td>
        <td>
          {formatPercent(accuracy.mean)}
          <span class="note unbroken">
            ({Math.round(accuracy.low * 100)} to {formatPercent(accuracy.high)})
          </span>
        </td>
        <td class="tokens">
          {formatCount(tokensOf(cost))} <span class="note narrow">tokens a problem</span>
        </td>
        <td class="lead">
          {#if difference}
            <span class="note narrow">The winner’s lead:</span>
            {formatPoints(difference.mean)}
            <span class="note">
              ({formatPoints(difference.low)} to {formatPoints(difference.high)}),
              <span class="unbroken">{formatP(difference.p)}</span>
            </span>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.9375rem;
  }

  th:first-child {
    padding-left: 0;
  }

  thead th {
    white-space: nowrap;
  }

  .winner,
  .solved {
    font-weight: 650;
  }

  .plot {
    width: 24%;
    padding-inline: 1.25rem 2rem;
  }

  td.plot {
    padding-block: 0;
    vertical-align: middle;
  }

  th.plot > span {
    display: flex;
    justify-content: space-between;
    margin-inline: -0.6rem -1rem;
  }

  .tokens {
    padding-right: 1.5rem;
    text-align: right;
  }

  .narrow {
    display: none;
  }

  @media (max-width: 58rem) {
    thead {
      display: none;
    }

    tr {
      display: grid;
      grid-template-columns: 1fr auto;
      padding-block: 0.5rem;
      border-top: 1px solid var(--rule);
    }

    th,
    td,
    .tokens {
      padding: 0;
      border: 0;
    }

    .plot,
    .lead {
      grid-column: 1 / -1;
      width: auto;
    }

    .plot {
      padding-inline: 0.4rem;
    }

    .narrow {
      display: inline;
    }
  }
</style>
