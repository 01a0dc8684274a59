<script lang="ts">
  import type { EventOf } from '../../../core/run/events';
  import TraceDialog from './TraceDialog.svelte';

  interface Props {
    runId: string;
    event: EventOf<'drafted' | 'proposed'>;
    title: string;
    label: string;
  }
  let { label, ...trace }: Props = $props();

  let open = $state.raw(false);
</script>

<button type="button" class="compact" onclick={() => (open = true)}>{label}</button>
{#if open}<TraceDialog {...trace} onclose={() => (open = false)} />{/if}
