<script lang="ts" generics="Dialog">
  import type { Snippet } from 'svelte';

  /** A button for a dialog whose code is fetched on the first press. */
  interface Props {
    label: string;
    load: () => Promise<{ default: Dialog }>;
    children: Snippet<[Dialog, () => void]>;
  }
  let { label, load, children }: Props = $props();

  let dialog = $state.raw<Dialog | null>(null);
  let failed = $state.raw(false);

  async function open(): Promise<void> {
    dialog = (await load().catch(() => null))?.default ?? null;
    failed = dialog === null;
  }
</script>

<button type="button" class="compact" aria-haspopup="dialog" onclick={open}>{label}</button>
{#if failed}
  <p class="note wrong" role="alert">
    This could not be loaded. Check your connection, then reload the page.
  </p>
{/if}
{#if dialog}{@render children(dialog, () => (dialog = null))}{/if}
