<script lang="ts">
  import Tick from '../../parts/Tick.svelte';
  import type { ModelDraft } from '../form/draft';
  import type { Setup } from '../form/setup.svelte';
  import ModelPicker from './ModelPicker.svelte';

  interface Props {
    setup: Setup;
    role: 'optimizer' | 'extractor' | 'fallback' | 'judge';
    /** Undefined while the executor plays this role too. */
    model: ModelDraft | undefined;
    executor: ModelDraft | undefined;
    onchange: (model: ModelDraft | undefined) => void;
  }
  let { setup, role, model, executor, onchange }: Props = $props();

  const DOES = {
    optimizer: 'edits the workflows',
    extractor: 'derives the operators',
    fallback: 'takes the hard problems',
    judge: 'marks the answers',
  };
</script>

<Tick
  label="Another model for the {role}, which {DOES[role]}"
  bind:checked={() => model !== undefined, (own) => onchange(own ? executor : undefined)}
/>
{#if model}
  <div class="stack" role="group" aria-label="The {role}’s model">
    <ModelPicker {setup} {model} {onchange} />
  </div>
{/if}

<style>
  div {
    margin-left: 0.5rem;
    padding-left: 1rem;
    border-left: 2px solid var(--rule);
  }
</style>
