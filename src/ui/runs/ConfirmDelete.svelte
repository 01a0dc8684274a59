<script lang="ts">
  import type { Summary } from '../../core/run/summary';
  import { formatDate } from '../format';
  import { taskName } from '../names';
  import Modal from '../parts/Modal.svelte';

  let { summary, onconfirm, onclose }: { summary: Summary; onconfirm: () => void; onclose: () => void } =
    $props();
</script>

<Modal title="Delete this run?" {onclose}>
  <p>
    {taskName(summary.task)} with {summary.model}, started {formatDate(summary.createdAt)}, will be gone for
    good, with its workflows and traces. Export it first if you may want it back.
  </p>
  <form method="dialog" class="row">
    <button class="wrong" onclick={onconfirm}>Delete the run</button>
    <button>Keep it</button>
  </form>
</Modal>
