<script lang="ts">
  import type { Run } from '../../../core/log/run';
  import type { Again } from '../../../core/methods/again';
  import Later from '../../parts/Later.svelte';

  let { run }: { run: Run } = $props();

  let what = $state.raw<Again | null>(null);
</script>

<h2>Again, later</h2>
<p class="note">With another model or new rows. This run stays as it is.</p>
<div class="row">
  <button type="button" onclick={() => (what = 'retest')}>Test the winner again</button>
  <button type="button" onclick={() => (what = 'search-on')}>Search on from the winner</button>
</div>
{#if what}
  <Later
    what="the form"
    load={() => import('./AgainDialog.svelte')}
    given={{ run, what, onclose: () => void (what = null) }}
  />
{/if}
