<script lang="ts">
  import { resultOf, verdictOf } from '../../../core/run/result';
  import type { Run } from '../../../core/run/run';
  import { describeProgress, phaseOf } from '../../../core/run/summary';
  import type { RunView } from '../../../core/run/view';
  import Notice from '../../parts/Notice.svelte';
  import { ENDINGS } from '../narration';
  import { isOver } from '../stage';
  import WorkflowCode from '../WorkflowCode.svelte';
  import Comparison from './Comparison.svelte';
  import Optimism from './Optimism.svelte';
  import SearchCost from './SearchCost.svelte';
  import Tally from './Tally.svelte';
  import TestMarks from './TestMarks.svelte';
  import TestMore from './TestMore.svelte';

  let { run, view }: { run: Run; view: RunView } = $props();

  const result = $derived(resultOf(view));
  const testing = $derived(phaseOf(run.settings, view) === 'test');
  const winner = $derived(view.rounds.find(({ round }) => round === view.chosen?.winner));
</script>

{#if !winner?.proposal}
  <div class="panel stack empty">
    <h2>No result yet</h2>
    <p>
      When the search ends, its winner is fixed and tested on {run.settings.testSize} problems that it has never
      seen. Only that score is a result. “Finish now” goes there with the present leader.
    </p>
  </div>
{:else}
  <div class="results">
    <section class="panel stack headline">
      {#if result}
        <h2 class="unseen">Verdict</h2>
        <p class="verdict">{verdictOf(result)}</p>
        {#if view.searchEnded === 'no-usable-edit' && !run.reason}
          <Notice kind="caution">
            <p>{ENDINGS[view.searchEnded]} Try another proposer or a larger optimizer, under Advanced.</p>
          </Notice>
        {/if}
        <Comparison {result} />
        <Optimism {run} {view} {winner} />
      {/if}
      {#if testing}
        <h2>{describeProgress(run.settings, view)}</h2>
        <p class="note">The verdict comes when all three methods have met every problem.</p>
      {/if}
    </section>
    <div class="stack column">
      <section class="panel stack">
        <h2>The winner</h2>
        <WorkflowCode workflow={winner.proposal.workflow} title="Workflow #{winner.round}" />
      </section>
      <section class="panel stack"><SearchCost {run} {view} /></section>
    </div>
    <div class="stack column">
      {#if result}
        <section class="panel stack">
          <TestMore {run} tested={result.size} over={isOver(run, view)} />
        </section>
      {/if}
      <section class="panel stack">
        <h2>The test problems</h2>
        {#if result}<Tally {view} {result} />{/if}
        <TestMarks {run} {view} />
      </section>
    </div>
  </div>
{/if}

<style>
  .results {
    display: grid;
    gap: 1rem;
    align-items: start;
  }

  .column {
    gap: 1rem;
  }

  .headline {
    position: relative;
    grid-column: 1 / -1;
  }

  .verdict {
    max-width: 62rem;
    font-size: clamp(1.0625rem, 2vw, 1.25rem);
    font-weight: 550;
    line-height: 1.4;
  }

  @media (min-width: 58rem) {
    .results {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
