<script lang="ts">
  import { onMount } from 'svelte';
  import AdvancedSettings from './AdvancedSettings.svelte';
  import EffortChoice from './EffortChoice.svelte';
  import Forecast from './Forecast.svelte';
  import type { Launch } from './launch.svelte';
  import ModelPicker from './ModelPicker.svelte';
  import OperatorChoice from './OperatorChoice.svelte';
  import type { Setup } from './setup.svelte';
  import StartButton from './StartButton.svelte';
  import TaskChoice from './TaskChoice.svelte';

  let { setup, launch }: { setup: Setup; launch: Launch } = $props();

  // A run may have extracted a set since this screen was last shown.
  onMount(() => void setup.library.refresh());
</script>

<svelte:head><title>A2Flow Lab</title></svelte:head>

<div class="setup">
  <header class="stack">
    <h1>Search for a better way to solve problems</h1>
    <p>
      A language model studies a few solved problems, names the steps that recur, and then tries combining
      them into workflows, one edit at a time. The best workflow is tested on problems that the search never
      saw, so you learn whether it really beats asking the model to think step by step.
    </p>
  </header>

  <fieldset class="stack choices" disabled={launch.step !== null}>
    <legend class="unseen">Set-up</legend>
    <section class="panel stack">
      <h2><span>1</span> Task</h2>
      <TaskChoice {setup} />
    </section>
    <section class="panel stack">
      <h2><span>2</span> Model</h2>
      <ModelPicker {setup} model={setup.draft.model} onchange={(model) => setup.edit({ model })} />
    </section>
    <section class="panel stack">
      <h2><span>3</span> Effort</h2>
      <EffortChoice {setup} />
      <OperatorChoice {setup} />
    </section>
    <AdvancedSettings {setup} />
  </fieldset>

  <section class="panel stack start" aria-labelledby="your-run">
    <h2 id="your-run">Your run</h2>
    <Forecast {setup} />
    <StartButton {setup} {launch} />
  </section>
</div>

<style>
  .setup {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 1.25rem;
    align-items: start;
  }

  header {
    gap: 0.4rem;
  }

  header p {
    max-width: 52rem;
    color: var(--muted);
  }

  .choices {
    gap: 1rem;
  }

  h2 span {
    margin-right: 0.3rem;
    color: var(--violet);
  }

  @media (min-width: 58rem) {
    .setup {
      grid-template-columns: minmax(0, 1fr) clamp(19rem, 29vw, 23rem);
      grid-template-rows: auto 1fr;
    }

    .start {
      position: sticky;
      top: 1rem;
      grid-area: 1 / 2 / 3;
      max-height: calc(100vh - 2rem);
      overflow-y: auto;
    }
  }
</style>
