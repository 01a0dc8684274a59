<script lang="ts">
  import type { Setup } from '../setup/setup.svelte';
  import ExperimentList from './ExperimentList.svelte';
  import ExperimentPage from './ExperimentPage.svelte';
  import { NEW } from './links';
  import NewExperiment from './NewExperiment.svelte';

  let { setup, id }: { setup: Setup; id?: string } = $props();
</script>

{#if !id}
  <ExperimentList />
{:else if id === NEW}
  <NewExperiment {setup} />
{:else}
  {#key id}<ExperimentPage {id} />{/key}
{/if}
