<script lang="ts">
  import type { Candidate, RunView } from '../../../core/log/view';
  import { resultOf } from '../../../core/results/result';
  import { verdictOf } from '../../../core/results/verdict';
  import { listed } from '../../wording/format';
  import { describeMilestone } from '../story/story';

  /** A finished run's winner in a few sentences, for someone who has just arrived. */
  let { view, candidate, onopen }: { view: RunView; candidate: Candidate; onopen: () => void } = $props();

  const result = $derived(resultOf(view));
  const edited = $derived(candidate.parents.flatMap((id) => (id > 0 && view.candidates[id]) || []));
</script>

<h2>The winner, #{candidate.id}</h2>
<p>
  Its edit was “{candidate.proposal?.change}”.
  {#if edited[0]}It builds on {listed(
      edited.map(({ id, proposal }) => `#${id} (“${proposal?.change}”)`),
    )}.{/if}
</p>
{#if candidate.evaluation}<p>In the search, {describeMilestone(candidate.evaluation, view)}</p>{/if}
<p><button type="button" onclick={onopen}>Look inside it</button></p>
{#if result}
  <h3>Was it really better?</h3>
  <p>{verdictOf(result)}</p>
{/if}

<style>
  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
</style>
