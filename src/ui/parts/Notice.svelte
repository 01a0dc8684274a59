<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `trouble` interrupts a screen reader, so it is for what the user has just run into. */
  let { kind = 'trouble', children }: { kind?: 'trouble' | 'caution' | 'info'; children: Snippet } = $props();
</script>

<div class="notice stack {kind}" role={kind === 'trouble' ? 'alert' : undefined}>{@render children()}</div>

<style>
  .notice {
    --gap: 0.5rem;
    --edge: var(--orange);
    padding: 0.65rem 0.85rem;
    border-left: 3px solid var(--edge);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: color-mix(in srgb, var(--edge) 8%, var(--panel));
    font-size: 0.9375rem;
  }

  .info {
    --edge: var(--line);
  }
</style>
