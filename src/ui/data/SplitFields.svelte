<script lang="ts">
  import { namesOf } from '../../tasks/own/defaults';
  import type { Review } from '../../tasks/own/review';
  import FileButton from '../parts/FileButton.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import type { ImportForm } from './import-form.svelte';

  let { form, review }: { form: ImportForm; review: Review } = $props();

  const { testFile } = $derived(form.options);
  const split = $derived(review.choices.columns.split ?? null);
  const ways = $derived([
    { value: null, title: 'At random' },
    ...review.table.header.map((name, value) => ({ value, title: `By the column ${name}` })),
  ]);
</script>

{#if testFile === undefined}
  <div class="fields tiles" style:--tile="9rem">
    <SelectField
      label="Hold out the test"
      hint="A column says train or test."
      options={ways}
      value={split}
      onchange={(split) => form.chooseColumns({ split })}
    />
    {#if split === null}
      <NumberField
        label="Test share (%)"
        hint="Held out from the search."
        value={form.options.testPercent}
        onchange={(testPercent) => form.choose({ testPercent })}
      />
      <NumberField
        label="Split seed"
        hint="With it, a row keeps its side."
        value={form.options.seed}
        onchange={(seed) => form.choose({ seed })}
      />
    {/if}
  </div>
  <p><FileButton label="Or add your own test file" onpick={([file]) => form.chooseTestFile(file)} /></p>
{:else}
  <p class="row">
    The test is <strong>{namesOf(testFile).source}</strong>
    <button type="button" class="compact" onclick={() => form.chooseTestFile()}>Remove the test file</button>
  </p>
{/if}
