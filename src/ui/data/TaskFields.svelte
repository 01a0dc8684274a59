<script lang="ts">
  import type { Choices } from '../../tasks/own/choices';
  import { isClassification, SCORER_KINDS } from '../../tasks/own/dataset';
  import { DESCRIPTIONS } from '../../tasks/own/importing';
  import { tallied } from '../../tasks/own/labels';
  import { formatCount, plural } from '../format';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TextField from '../parts/TextField.svelte';
  import type { ImportForm } from './import-form.svelte';
  import { SCORER_NAMES } from './scorer-names';
  import TextArea from './TextArea.svelte';

  let { form, choices }: { form: ImportForm; choices: Choices } = $props();

  const SHOWN_LABELS = 12;
  const scorers = SCORER_KINDS.map((value) => ({ value, title: SCORER_NAMES[value].title }));
  const labels = $derived.by(() => {
    const { split } = form;
    if (!split || 'obstacle' in split || !isClassification(choices.scorer)) return [];
    return tallied([...split.validation, ...split.test].map(({ answer }) => answer));
  });
</script>

<TextArea
  label="What is the task?"
  hint="Every method reads this before each problem."
  placeholder={DESCRIPTIONS[choices.scorer]}
  rows={1}
  bind:value={form.description}
/>
<div class="fields">
  <TextField label="Name" value={form.name} onchange={(name) => (form.name = name)} />
  <SelectField
    label="Score by"
    hint={SCORER_NAMES[choices.scorer].hint}
    options={scorers}
    value={choices.scorer}
    onchange={(scorer) => form.choose({ scorer })}
  />
  <NumberField
    label="Test share (%)"
    hint="Held out from the search."
    value={form.testPercent}
    onchange={(percent) => (form.testPercent = percent)}
  />
  <NumberField
    label="Split seed"
    hint="The same seed repeats a split."
    value={form.seed}
    onchange={(seed) => (form.seed = seed)}
  />
</div>
{#if choices.scorer === 'code'}
  <TextArea
    label="Scoring function"
    hint="The first argument is what the reply states after “The answer is”. A reply that makes the function throw scores 0."
    rows={5}
    code
    bind:value={form.code}
  />
{/if}
{#if labels.length > 0}
  <p class="row note">
    {plural(labels.length, 'label')}, each split in the same proportion:
    {#each labels.slice(0, SHOWN_LABELS) as [label, count] (label)}
      <span class="label"><strong>{label}</strong> {formatCount(count)}</span>
    {/each}
    {#if labels.length > SHOWN_LABELS}and {labels.length - SHOWN_LABELS} more{/if}
  </p>
{/if}

<style>
  .fields {
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
  }

  .row {
    gap: 0.25rem 0.4rem;
  }

  .label {
    padding: 0.05rem 0.5rem;
    border-radius: var(--radius);
    background: var(--well);
  }

  strong {
    color: var(--ink);
    font-weight: 550;
  }
</style>
