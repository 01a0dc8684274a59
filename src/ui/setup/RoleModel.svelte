<script lang="ts">
  import ModelPicker from './ModelPicker.svelte';
  import type { Setup } from './setup.svelte';

  let { setup, role, does }: { setup: Setup; role: 'optimizer' | 'extractor'; does: string } = $props();

  const model = $derived(setup.draft[role]);
</script>

<label class="tick">
  <input
    type="checkbox"
    bind:checked={
      () => model !== undefined, (own) => setup.edit({ [role]: own ? setup.draft.model : undefined })
    }
  />
  Another model for the {role}, which {does}
</label>
{#if model}
  <div class="stack" role="group" aria-label="The {role}’s model">
    <ModelPicker {setup} {model} onchange={(edited) => setup.edit({ [role]: edited })} />
  </div>
{/if}

<style>
  div {
    margin-left: 0.5rem;
    padding-left: 1rem;
    border-left: 2px solid var(--rule);
  }
</style>
