<script lang="ts">
  import { runsInBrowser } from '../../../core/settings/model-choice';
  import Choices from '../../parts/Choices.svelte';
  import KeyField from '../../parts/KeyField.svelte';
  import SelectField from '../../parts/SelectField.svelte';
  import { choiceOf } from '../form/choice';
  import type { ModelDraft } from '../form/draft';
  import type { Setup } from '../form/setup.svelte';
  import CheckButton from './CheckButton.svelte';
  import DeviceModels from './DeviceModels.svelte';
  import HostedFields from './HostedFields.svelte';
  import ModelList from './ModelList.svelte';
  import ServerFields from './ServerFields.svelte';

  interface Props {
    setup: Setup;
    model: ModelDraft;
    onchange: (model: ModelDraft) => void;
  }
  let { setup, model, onchange }: Props = $props();

  const SOURCES = [
    { value: 'device', title: 'On this device', note: 'Free and private.' },
    { value: 'key', title: 'API key', note: 'Fast, and billed to you.' },
    { value: 'server', title: 'Local server', note: 'Ollama and the like.' },
  ] as const;

  const EFFORTS = [
    { value: null, title: 'As little as it can' },
    { value: 'low', title: 'Low' },
    { value: 'medium', title: 'Medium' },
    { value: 'high', title: 'High' },
  ] as const;

  const choice = $derived(choiceOf(model, setup.offers));
  const faults = $derived(setup.tried ? setup.faultsOf(choice) : {});
  const edit = (change: Partial<ModelDraft>): void => onchange({ ...model, ...change });
</script>

<Choices
  label="Where the model runs"
  options={SOURCES}
  value={model.source}
  onchange={(source) => edit({ source })}
/>
{#if model.source === 'device'}
  <DeviceModels {setup} {model} {faults} {edit} />
{:else if model.source === 'key'}
  <HostedFields {model} {faults} {edit} />
{:else}
  <ServerFields {model} {faults} {edit} />
{/if}
{#if !runsInBrowser(choice)}
  <KeyField {choice} fault={faults.apiKey} />
  <div class="fields" style:--field="16rem">
    <SelectField
      label="Reasoning effort"
      options={EFFORTS}
      value={model.reasoningEffort ?? null}
      onchange={(effort) => edit({ reasoningEffort: effort ?? undefined })}
    />
  </div>
  <ModelList
    {choice}
    onpick={(name) => edit(model.source === 'key' ? { hostedName: name } : { serverName: name })}
  />
{/if}
<CheckButton {setup} {choice} />
