<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../../core/fault';
  import { keyOf } from '../../../core/run/event-key';
  import type { EventOf } from '../../../core/run/events';
  import { getPage } from '../../page';
  import Modal from '../../parts/Modal.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Marking from './Marking.svelte';
  import TraceStepView from './TraceStepView.svelte';

  interface Props {
    runId: string;
    event: EventOf<'drafted' | 'proposed' | 'rolled-out'>;
    title: string;
    onclose: () => void;
  }
  let { runId, event, title, onclose }: Props = $props();

  const { service } = getPage();
  // Once: a trace never changes, and a live update must not redraw what the user is reading.
  const reading = untrack(() => service.trace(runId, keyOf(event)));
</script>

<Modal {title} {onclose} wide>
  {#await reading}
    <p class="note">Reading the trace…</p>
  {:then trace}
    {#if trace}
      {#if trace.rollout && event.type === 'rolled-out'}
        <Marking rollout={trace.rollout} outcome={event.outcome} />
      {/if}
      {#each trace.steps as step, i (i)}
        <TraceStepView {step} number={i + 1} />
      {:else}
        <p class="note">No model was called.</p>
      {/each}
    {:else}
      <p class="note">No trace was stored for this.</p>
    {/if}
  {:catch error}
    <Notice><p>{messageOf(error)}</p></Notice>
  {/await}
</Modal>
