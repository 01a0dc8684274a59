<script lang="ts">
  import { formatCount, plural } from '../../core/words';
  import { SCORER_KINDS } from '../../tasks/own/dataset';
  import { DESCRIPTIONS } from '../../tasks/own/defaults';
  import type { Review } from '../../tasks/own/review';
  import { USUAL_RUBRIC } from '../../tasks/own/scorers/judge';
  import SelectField from '../parts/SelectField.svelte';
  import TextArea from '../parts/TextArea.svelte';
  import TextField from '../parts/TextField.svelte';
  import AnswerFields from './AnswerFields.svelte';
  import type { ImportForm } from './import-form.svelte';
  import { SCORER_NAMES } from './scorer-names';

  let { form, review }: { form: ImportForm; review: Review } = $props();

  const SHOWN_LABELS = 12;
  const scorers = SCORER_KINDS.map((value) => ({ value, title: SCORER_NAMES[value].title }));
  const scorer = $derived(form.options.scorer ?? review.choices.scorer);
  const labels = $derived(review.outcome.kind === 'ready' ? review.outcome.labels : []);
</script>

<TextArea
  label="What is the task?"
  hint="Every method reads this before each problem."
  placeholder={DESCRIPTIONS[scorer]}
  rows={1}
  bind:value={form.description}
/>
<div class="fields tiles" style:--tile="9rem">
  <TextField label="Name" value={form.name} onchange={(name) => (form.name = name)} />
  <SelectField
    label="Score by"
    hint={SCORER_NAMES[scorer].hint}
    options={scorers}
    value={scorer}
    onchange={(scorer) =>
      form.choose({
        scorer,
        ...(form.options.columns && { columns: { ...form.options.columns, fields: [] } }),
        fields: undefined,
      })}
  />
</div>
{#if scorer === 'fields'}
  <AnswerFields {form} {review} />
{:else if scorer === 'judge'}
  <TextArea
    label="Rubric"
    hint="The judge also sees the problem and your answer. Choose its model under Advanced."
    placeholder={USUAL_RUBRIC}
    rows={3}
    bind:value={form.rubric}
  />
{:else if scorer === 'code'}
  <TextArea
    label="Scoring function"
    hint="The first argument is what the reply states after “The answer is”. Return 0 for one that you cannot read: an error pauses the run."
    rows={5}
    code
    bind:value={form.code}
  />
{/if}
{#if labels.length > 0}
  <p class="row note">
    {plural(labels.length, 'label')}:
    {#each labels.slice(0, SHOWN_LABELS) as [label, count] (label)}
      <span class="label"><strong>{label}</strong> {formatCount(count)}</span>
    {/each}
    {#if labels.length > SHOWN_LABELS}and {labels.length - SHOWN_LABELS} more{/if}
  </p>
{/if}

<style>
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
