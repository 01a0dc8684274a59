<script lang="ts">
  import { tokensOf } from '../../../core/run/cost';
  import type { Run } from '../../../core/run/run';
  import { rolloutsOf, type Round, type RunView } from '../../../core/run/view';
  import { formatScore, plural } from '../../format';
  import { describeOdds } from '../narration';
  import Marks from '../trace/Marks.svelte';
  import TraceButton from '../trace/TraceButton.svelte';
  import { describeFate } from '../tree';
  import WorkflowCode from '../WorkflowCode.svelte';

  let { run, view, round }: { run: Run; view: RunView; round: Round } = $props();

  const { proposal, evaluation, refusals } = $derived(round);
  const { validationSize, confirmSize, passes } = $derived(run.settings);
  const name = $derived(`#${round.round}`);
  const fate = $derived(describeFate(round, run.status === 'running' && !view.searchEnded));
</script>

<div class="row spread">
  <h2>{proposal ? 'Workflow' : 'Round'} {name}</h2>
  {#if round.calls.length > 0}
    <TraceButton runId={run.id} event={round} title="How {name} was proposed" label="The optimizer’s call" />
  {/if}
</div>
{#if proposal}
  <div>
    <p>{proposal.change}</p>
    <p class="note">
      {describeOdds(round)}
      {#if evaluation}It uses {plural(tokensOf(evaluation.cost), 'token')} a problem.{/if}
    </p>
  </div>
  {#if proposal.reason}
    <figure>
      {#if round.calls.length > 0}<figcaption class="note">The optimizer’s reason</figcaption>{/if}
      <blockquote>{proposal.reason}</blockquote>
    </figure>
  {/if}
{:else}
  <p>Every edit was refused, so nothing was scored. <span class="note">{describeOdds(round)}</span></p>
{/if}
{#if refusals.length > 0}
  <details open={!proposal}>
    <summary class="note">{plural(refusals.length, 'attempt')} refused</summary>
    <ol class="note">
      {#each refusals as refusal, i (i)}<li>{refusal}</li>{/each}
    </ol>
  </details>
{/if}
{#if proposal}
  <h3>
    Search problems{evaluation ? `: ${formatScore(evaluation.score, evaluation.problems)}` : ''}
    <span class="note">{fate ?? 'Pick a mark to see its calls.'}</span>
  </h3>
  <Marks
    runId={run.id}
    of={name}
    rollouts={rolloutsOf(view, 'search', round.round)}
    size={validationSize}
    {passes}
  />
  {#if view.finalists.includes(round.round)}
    <h3>Confirmation problems</h3>
    <Marks
      runId={run.id}
      of="{name} in confirmation"
      rollouts={rolloutsOf(view, 'confirm', round.round)}
      size={confirmSize}
      {passes}
    />
  {/if}
  <WorkflowCode workflow={proposal.workflow} title="Code" />
{/if}

<style>
  figure {
    padding-left: 0.85rem;
    border-left: 3px solid var(--rule);
    font-size: 0.9375rem;
  }

  h3 span {
    display: block;
    font-weight: 400;
  }

  ol {
    padding-left: 1.25rem;
  }
</style>
