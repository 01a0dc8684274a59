<script lang="ts">
  import Failure from '../parts/Failure.svelte';
  import LoadingBar from '../parts/LoadingBar.svelte';
  import type { Checklist } from './checklist.svelte';

  /** The progress or the failure of a job, beside the button that started it. */
  let { list, owner, waiting }: { list: Checklist; owner: string; waiting: string } = $props();
</script>

{#if list.owner === owner}
  {#if list.job.busy}<LoadingBar {waiting} oncancel={() => list.cancel()} />{/if}
  <Failure of={list.job} />
{/if}
