<script lang="ts">
  import Notice from '../parts/Notice.svelte';

  let { lines }: { lines: readonly string[] } = $props();
</script>

{#if lines.length > 0}
  <Notice kind="info">
    <h3>Left out</h3>
    {#each lines as line (line)}<p>{line}</p>{/each}
  </Notice>
{/if}

<style>
  h3,
  p {
    font-size: 0.875rem;
  }
</style>
