<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Fold from '../parts/Fold.svelte';
  import FormPage from '../parts/FormPage.svelte';
  import AdvancedSettings from './AdvancedSettings.svelte';
  import EffortChoice from './EffortChoice.svelte';
  import Forecast from './Forecast.svelte';
  import type { Launch } from './form/launch.svelte';
  import { readSettingsLink } from './form/settings-link';
  import type { Setup } from './form/setup.svelte';
  import LinkNotice from './LinkNotice.svelte';
  import ModelPicker from './model/ModelPicker.svelte';
  import OperatorChoice from './OperatorChoice.svelte';
  import PromptField from './PromptField.svelte';
  import ShareSettings from './ShareSettings.svelte';
  import StartButton from './StartButton.svelte';
  import TaskChoice from './TaskChoice.svelte';

  let { setup, launch, query }: { setup: Setup; launch: Launch; query: string } = $props();

  const bare = $derived(setup.link?.bare ?? false);

  $effect.pre(() => {
    const link = readSettingsLink(query);
    // Coming back to the same link keeps the seed that was drawn for it.
    untrack(() => link && link.query !== setup.link?.query && setup.follow(link));
  });

  // A run may have extracted a set since this screen was last shown.
  onMount(() => void setup.library.refresh());
</script>

<svelte:head><title>A2Flow Lab</title></svelte:head>

<FormPage>
  <header class="stack">
    <h1>Search for a better way to solve problems</h1>
    <p>
      A language model studies a few solved problems, names the steps that recur, and then tries combining
      them into workflows, one edit at a time. The best workflow is tested on problems that the search never
      saw, so you learn whether it really beats asking the model to think step by step.
    </p>
    {#if setup.link}<LinkNotice {setup} link={setup.link} />{/if}
  </header>

  <fieldset class="stack choices" disabled={launch.step !== null}>
    <legend class="unseen">Set-up</legend>
    {#if !bare}<section class="panel stack">
        <h2><span>1</span> Task</h2>
        <TaskChoice {setup} />
        <PromptField {setup} />
      </section>{/if}
    <section class="panel stack">
      <h2>
        {#if !bare}<span>2</span>{/if} Model
      </h2>
      <ModelPicker {setup} model={setup.draft.model} onchange={(model) => setup.edit({ model })} />
    </section>
    {#if !bare}<section class="panel stack">
        <h2><span>3</span> Effort</h2>
        <EffortChoice {setup} />
        {#if setup.draft.method.method === 'a2flow'}<OperatorChoice {setup} />{/if}
      </section>
      <AdvancedSettings {setup} />{/if}
  </fieldset>

  <section class="panel stack start" aria-labelledby="your-run">
    <h2 id="your-run">Your run</h2>
    <Forecast {setup} />
    <StartButton {setup} {launch} />
    {#if !bare}<Fold title="Share these settings">
        <div {@attach (box) => box.scrollIntoView({ block: 'nearest' })}><ShareSettings {setup} /></div>
      </Fold>{/if}
  </section>
</FormPage>
