<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Ruled rows of `dt` and `dd`. A `small` in a figure is a remark under it. */
  let { children }: { children: Snippet } = $props();
</script>

<dl>{@render children()}</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    border-bottom: 1px solid var(--rule);
  }

  dl :global(:is(dt, small:not(.wrong))) {
    color: var(--muted);
  }

  dl :global(:is(dt, dd)) {
    padding-block: 0.35rem;
    border-top: 1px solid var(--rule);
  }

  dl :global(dd) {
    font-weight: 600;
    text-align: right;
  }

  dl :global(small) {
    display: block;
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
