<script lang="ts">
  import type { Report } from '../../experiments/report';
  import StatusBadge from '../parts/StatusBadge.svelte';

  let { status }: { status: Report['status'] } = $props();
</script>

{#if status === 'planned'}<span class="tag">Not started</span>{:else}<StatusBadge {status} />{/if}
