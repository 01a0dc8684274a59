<script lang="ts" generics="Given extends object">
  import { untrack, type Component } from 'svelte';
  import Notice from './Notice.svelte';

  /** A component that is kept out of the first load. */
  interface Props {
    /** Completes "Opening …". */
    what: string;
    load: () => Promise<{ default: Component<Given> }>;
    given: NoInfer<Given>;
  }
  let { what, load, given }: Props = $props();

  const loading = untrack(() => load());
</script>

{#await loading}
  <p class="note">Opening {what}…</p>
{:then { default: Loaded }}
  <Loaded {...given} />
{:catch}
  <Notice>
    <p>The code for {what} did not load. Nothing is lost: check your connection, then reload the page.</p>
  </Notice>
{/await}
