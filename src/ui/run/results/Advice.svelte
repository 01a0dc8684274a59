<script lang="ts">
  import type { Run } from '../../../core/log/run';
  import type { RunView } from '../../../core/log/view';
  import { recommendationOf } from '../../../core/results/recommendation';
  import type { Result, Standing } from '../../../core/results/result';
  import { voteTitle } from '../../../core/results/test-cost';
  import { verdictOf } from '../../../core/results/verdict';
  import { tokensOf } from '../../../core/settings/cost';
  import { plural } from '../../../core/words';
  import WorkflowActions from '../../hands-on/WorkflowActions.svelte';
  import { getPage } from '../../state/page';
  import { formatPercent } from '../../wording/format';

  interface Props {
    run: Run;
    view: RunView;
    result: Result;
    oninspect: (id: number) => void;
  }
  let { run, view, result, oninspect }: Props = $props();

  const { recorded } = getPage();
  const advice = $derived(recommendationOf(view, result));
  const advised = $derived(advice?.standing.entrant ?? result.winner.entrant);
  /** The classifier is one of the search's arms, and CoT is its start. Any other control is no candidate. */
  const inHand = $derived.by(() => {
    if (typeof advised === 'number') return view.candidates[advised];
    if (advised === 'cot' && !result.ownStart) return view.candidates[0];
    const isLinear = advised === 'noModel' && view.chosen?.noModel === 'linear';
    return isLinear ? view.candidates.find(({ arm }) => arm === 'classifier') : undefined;
  });
  const candidate = $derived(inHand ?? view.candidates[Number(result.winner.entrant)]);
  // A vote of one is CoT again.
  const shown = $derived([result.winner, ...result.controls].filter(({ title }) => title !== voteTitle(1)));
  const titleOf = ({ entrant, title }: Standing): string =>
    entrant === 0 && result.startedFrom
      ? `Your ${result.startedFrom}`
      : title.replace('Step-by-step prompting (CoT)', 'Step by step');
</script>

<div class="row spread">
  <div>
    <h2>{advice?.words ?? `${formatPercent(result.winner.accuracy.mean)} on the test`}</h2>
    {#if inHand && inHand.id > 0}<p class="note">{inHand.proposal?.change}</p>{/if}
  </div>
  {#if candidate && !recorded}
    <div class="row">
      {#if candidate.id !== advised}<span class="note">With #{candidate.id}:</span>{/if}
      <WorkflowActions {run} {view} {candidate} onentered={oninspect} advised />
    </div>
  {/if}
</div>
{#if result.controls.length > 0}
  <dl>
    {#each shown as standing (standing.entrant)}
      <div class={{ advised: standing.entrant === advised }}>
        <dt>{titleOf(standing)}</dt>
        <dd>
          <strong>{formatPercent(standing.accuracy.mean)}</strong>
          <span class="note">{plural(tokensOf(standing.cost), 'token')}</span>
        </dd>
      </div>
    {/each}
  </dl>
{/if}
<p class="verdict">{verdictOf(result)}</p>

<style>
  div > h2 {
    font-size: clamp(1.25rem, 3vw, 1.75rem);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.5rem;
  }

  dl div {
    display: grid;
    align-content: space-between;
    padding: 0.4rem 0.75rem;
    border-radius: var(--radius);
    background: var(--well);
  }

  dl .advised {
    background: var(--selected);
    box-shadow: inset 3px 0 var(--violet);
  }

  dt {
    font-size: 0.875rem;
  }

  strong {
    font-size: 1.375rem;
    font-weight: 650;
  }

  .verdict {
    font-size: 0.9375rem;
  }
</style>
