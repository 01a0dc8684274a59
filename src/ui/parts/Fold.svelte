<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A disclosure whose content is not drawn until it is opened. */
  let { title, open = false, children }: { title: string; open?: boolean; children: Snippet } = $props();
</script>

<details bind:open>
  <summary>{title}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    color: var(--muted);
    font-size: 0.875rem;
  }

  summary:hover {
    color: var(--ink);
  }

  div {
    gap: 0.5rem;
  }
</style>
