<script lang="ts">
  import Notice from '../../parts/Notice.svelte';
  import WithRecording from '../WithRecording.svelte';
  import Beat from './Beat.svelte';
  import { loadDraws } from './draws';

  const loading = loadDraws();
</script>

<svelte:head><title>Beat the search · A2Flow Lab</title></svelte:head>

<div class="stack">
  <h1><span class="numeral">Exercise</span> Beat the search</h1>
  <p class="intro">
    Build a workflow that solves more than the search’s winner, or as much for fewer tokens. It is scored at
    once, on replies that the real model gave. No model runs here.
  </p>
  {#await loading then draws}
    <WithRecording>
      {#snippet children(recording)}<Beat {recording} {draws} />{/snippet}
    </WithRecording>
  {:catch}
    <Notice>
      <p>The recorded replies could not be loaded. Check your connection, then reload the page.</p>
    </Notice>
  {/await}
</div>
