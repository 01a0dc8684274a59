<script lang="ts">
  import type { Run } from '../../../core/log/run';
  import { rolloutsOf, type Candidate, type RunView } from '../../../core/log/view';
  import { searches } from '../../../core/methods/catalogue';
  import WorkflowCode from '../../code/WorkflowCode.svelte';
  import WorkflowActions from '../../hands-on/WorkflowActions.svelte';
  import Fold from '../../parts/Fold.svelte';
  import { getPage } from '../../state/page';
  import { CONTINUE_LINK } from '../../state/route';
  import CodeDiff from '../candidate/CodeDiff.svelte';
  import Diagram from '../candidate/Diagram.svelte';

  interface Props {
    run: Run;
    view: RunView;
    candidate: Candidate;
    /** Opens a candidate in the search stage. */
    oninspect: (id: number) => void;
  }
  let { run, view, candidate, oninspect }: Props = $props();

  const { recorded } = getPage();
  const start = $derived(view.candidates[0]?.proposal?.workflow);
</script>

<div class="row spread">
  <h2>{searches(run.settings) ? `The winner, #${candidate.id}` : (candidate.title ?? 'The workflow')}</h2>
  <button type="button" class="quiet" onclick={() => oninspect(candidate.id)}>See it in the tree</button>
</div>
{#if candidate.proposal}
  {const { workflow } = $derived(candidate.proposal)}
  <Diagram runId={run.id} {workflow} sample={rolloutsOf(view, 'search', candidate.id)[0]} />
  {#if recorded}
    <p><a class="button compact" href={CONTINUE_LINK}>Try to beat it with your own edit</a></p>
  {:else if view.tested === 0}
    <WorkflowActions {run} {view} {candidate} onentered={oninspect} />
  {/if}
  {#if start?.operators.some(({ prompt }) => prompt) && candidate.id > 0}
    <Fold title="What changed from your prompt"><CodeDiff before={start} after={workflow} /></Fold>
  {/if}
  <Fold title="All its code"><WorkflowCode {workflow} /></Fold>
{/if}
