<script lang="ts">
  import type { ModelDraft } from '../setup/draft';
  import ModelPicker from '../setup/ModelPicker.svelte';
  import type { ExperimentForm } from './form.svelte';

  let { form }: { form: ExperimentForm } = $props();

  const ROLES = [
    { role: 'optimizer', does: 'edits workflows' },
    { role: 'extractor', does: 'derives operators' },
  ] as const;
  const { setup, draft } = $derived(form);
  let adder: HTMLElement;

  const change = (place: number, model: ModelDraft): void =>
    form.edit({ models: draft.models.with(place, model) });

  function remove(place: number): void {
    form.edit({ models: draft.models.toSpliced(place, 1) });
    adder.focus();
  }
</script>

{#each draft.models as model, i (i)}
  <div class={['stack', { inset: draft.models.length > 1 }]} role="group" aria-label="Model {i + 1}">
    {#if draft.models.length > 1}
      <div class="row spread">
        <h3>Model {i + 1}</h3>
        <button type="button" class="quiet" aria-label="Remove model {i + 1}" onclick={() => remove(i)}>
          Remove
        </button>
      </div>
    {/if}
    <ModelPicker {setup} {model} onchange={(edited) => change(i, edited)} />
  </div>
{/each}
<p>
  <button
    bind:this={adder}
    type="button"
    class="compact"
    onclick={() => form.edit({ models: [...draft.models, ...draft.models.slice(-1)] })}
  >
    Add a model
  </button>
</p>
{#each ROLES as { role, does } (role)}
  {const model = $derived(draft[role])}
  <label class="tick">
    <input
      type="checkbox"
      bind:checked={
        () => model !== undefined, (own) => form.edit({ [role]: own ? draft.models[0] : undefined })
      }
    />
    Another model for the {role}, which {does}
  </label>
  {#if model}
    <div class="stack inset" role="group" aria-label="The {role}’s model">
      <ModelPicker {setup} {model} onchange={(edited) => form.edit({ [role]: edited })} />
    </div>
  {/if}
{/each}

<style>
  .inset {
    padding-left: 1rem;
    border-left: 2px solid var(--rule);
  }
</style>
