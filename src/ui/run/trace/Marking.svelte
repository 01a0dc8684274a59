<script lang="ts">
  import type { Trace } from '../../../core/run/trace';
  import { describeOutcome, type Outcome } from '../../../core/workflow/outcome';
  import Verbatim from '../../parts/Verbatim.svelte';
  import { markOf } from '../marks';

  let { rollout, outcome }: { rollout: NonNullable<Trace['rollout']>; outcome: Outcome } = $props();

  const { symbol, tone } = $derived(markOf(outcome));
</script>

<p class="problem">{rollout.problem}</p>
<dl>
  <div>
    <dt class="note">Extracted</dt>
    <dd class={tone}>{symbol} {outcome.kind === 'scored' ? outcome.extracted : 'nothing'}</dd>
  </div>
  <div>
    <dt class="note">Expected</dt>
    <dd>{rollout.expected}</dd>
  </div>
</dl>
{#if outcome.kind !== 'scored' || outcome.truncated}
  <p class="wrong">The workflow {describeOutcome(outcome)}.</p>
{:else if !outcome.marked}
  <p class="note">A format miss: the answer was found, but it was not stated as asked.</p>
{/if}
{#if rollout.output}
  <details>
    <summary class="note">What the workflow returned</summary>
    <Verbatim text={rollout.output} />
  </details>
{/if}

<style>
  .problem {
    white-space: pre-wrap;
  }

  dl {
    display: flex;
    gap: 2.5rem;
  }

  dd {
    font-size: 1.25rem;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
