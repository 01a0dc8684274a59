<script lang="ts">
  import { tokensOf } from '../../../core/run/cost';
  import type { Rollout } from '../../../core/run/events';
  import type { Round } from '../../../core/run/view';
  import { formatCount, formatScore } from '../../format';
  import { markOf, slotsOf } from '../marks';
  import { describeFate, fateOf } from '../tree';

  interface Props {
    round: Round;
    depth: number;
    rollouts: readonly Rollout[];
    size: number;
    live: boolean;
    honour: 'Winner' | 'Leader' | null;
    selected: boolean;
    onselect: () => void;
    onopen: () => void;
  }
  let { round, depth, rollouts, size, live, honour, selected, onselect, onopen }: Props = $props();

  /** A glance at the first problems. The candidate's own panel has them all. */
  const MOST_MARKS = 24;
  const DEEPEST_INDENT = 6;
  const slots = $derived(slotsOf(rollouts, Math.min(size, MOST_MARKS), 1));
  const fate = $derived(describeFate(round, live));
  const evaluation = $derived(round.evaluation);

  function open(): void {
    // Safari does not focus a button that is clicked.
    onselect();
    onopen();
  }
</script>

<tr class={{ selected, partial: fateOf(round) !== 'scored' }}>
  <th scope="row" style:--depth={Math.min(depth, DEEPEST_INDENT)}>
    <div class={{ child: depth > 0 }}>
      <button
        type="button"
        aria-pressed={selected}
        tabindex={selected ? 0 : -1}
        onfocus={onselect}
        onclick={open}
      >
        <strong>#{round.round}</strong>
        {#if round.parent !== null}<span class="note">from #{round.parent}</span>{/if}
        {#if honour}<span class="tag">★ {honour}</span>{/if}
        {round.proposal?.change ?? 'No usable edit'}
      </button>
      {#if round.proposal}
        <p class="marks" aria-hidden="true">
          {#each slots as rollout, i (i)}
            {const mark = $derived(rollout && markOf(rollout.outcome))}
            <span class={mark?.tone}>{mark?.symbol ?? '·'}</span>
          {/each}
          {#if size > MOST_MARKS}<span>…</span>{/if}
        </p>
      {/if}
      {#if fate}<p class="note">{fate}</p>{/if}
    </div>
  </th>
  <td class="number score">{evaluation ? formatScore(evaluation.score, evaluation.problems) : '–'}</td>
  <td class="number">{evaluation ? formatCount(tokensOf(evaluation.cost)) : '–'}</td>
</tr>

<style>
  tr {
    --tone: var(--violet);
    position: relative;
    font-size: 0.9375rem;
  }

  tr:hover {
    background: var(--well);
  }

  tr.selected {
    background: var(--selected);
    box-shadow: inset 3px 0 var(--violet);
  }

  th {
    padding-left: calc(0.6rem + var(--depth) * clamp(0.6rem, 1.4vw, 1rem));
    overflow-wrap: anywhere;
  }

  .child::before {
    content: '';
    float: left;
    width: 0.45rem;
    height: 0.6rem;
    margin: 0.15rem 0 0 -0.7rem;
    border: solid var(--line);
    border-width: 0 0 1px 1px;
  }

  button {
    display: -webkit-box;
    min-height: 1.5rem;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    font-weight: inherit;
    text-align: left;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  /* The whole row is the button's target. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .marks span {
    width: 0.85rem;
    text-align: center;
  }

  .score {
    font-weight: 650;
  }

  .partial td {
    color: var(--muted);
    font-weight: inherit;
  }
</style>
