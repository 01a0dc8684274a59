<script lang="ts">
  import { FIELD_TYPES, type Field } from '../../core/task';
  import type { Review } from '../../tasks/own/review';
  import SelectField from '../parts/SelectField.svelte';
  import Tick from '../parts/Tick.svelte';
  import type { ImportForm } from './import-form.svelte';

  let { form, review }: { form: ImportForm; review: Review } = $props();

  const TITLES = { text: 'Text', number: 'Number', date: 'Date', boolean: 'Yes or no', list: 'List' };
  const types = [
    ...FIELD_TYPES.map((value) => ({ value, title: TITLES[value] })),
    { value: null, title: 'Leave out' },
  ];
  const { columns, fields = [] } = $derived(review.choices);
  const chosen = $derived(columns.fields ?? []);
  const spare = $derived(
    [...review.table.header.keys()].filter((place) => ![columns.input, columns.split].includes(place)),
  );

  function tick(place: number, on: boolean): void {
    const places = spare.filter((one) => (one === place ? on : chosen.includes(one)));
    const freed = (role: number | null) => (role !== null && places.includes(role) ? null : role);
    form.chooseColumns({
      fields: places,
      context: freed(columns.context),
      solution: freed(columns.solution),
    });
    form.choose({ scorer: 'fields' });
  }

  function retype(name: string, type: Field['type'] | null): void {
    form.choose({
      fields: fields.flatMap((field) => (field.name !== name ? field : type ? { ...field, type } : [])),
    });
  }
</script>

<div class="row note" role="group" aria-label="The columns of the answer">
  The answer’s columns, unless it is JSON:
  {#each spare as place (place)}
    <Tick
      label={review.table.header[place] ?? ''}
      bind:checked={() => chosen.includes(place), (on) => tick(place, on)}
    />
  {/each}
</div>
<div class="fields tiles" style:--tile="9rem">
  {#each fields as { name, type, optional } (name)}
    <SelectField
      label="Field {name}"
      hint={optional ? 'It may be empty.' : undefined}
      options={types}
      value={type}
      onchange={(type) => retype(name, type)}
    />
  {/each}
</div>

<style>
  .row {
    column-gap: 1rem;
  }
</style>
