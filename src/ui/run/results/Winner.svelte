<script lang="ts">
  import type { Run } from '../../../core/run/run';
  import { rolloutsOf, type Round, type RunView } from '../../../core/run/view';
  import WorkflowActions from '../../hands-on/WorkflowActions.svelte';
  import Fold from '../../parts/Fold.svelte';
  import Diagram from '../candidate/Diagram.svelte';
  import WorkflowCode from '../WorkflowCode.svelte';

  interface Props {
    run: Run;
    view: RunView;
    round: Round;
    /** Opens a candidate in the search stage. */
    oninspect: (id: number) => void;
  }
  let { run, view, round, oninspect }: Props = $props();
</script>

<div class="row spread">
  <h2>The winner, #{round.round}</h2>
  <button type="button" class="quiet" onclick={() => oninspect(round.round)}>See it in the tree</button>
</div>
{#if round.proposal}
  {const { workflow } = $derived(round.proposal)}
  <Diagram runId={run.id} {workflow} sample={rolloutsOf(view, 'search', round.round)[0]} />
  <WorkflowActions {run} {view} {round} onentered={oninspect} />
  <Fold title="All its code" open><WorkflowCode {workflow} /></Fold>
{/if}
