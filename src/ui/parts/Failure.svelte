<script lang="ts">
  import type { Attempt } from '../attempt.svelte';
  import Notice from './Notice.svelte';

  let { of }: { of: Attempt } = $props();
</script>

{#if of.error}<Notice><p>{of.error}</p></Notice>{/if}
