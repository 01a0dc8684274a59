<script lang="ts">
  import type { Columns } from '../../tasks/own/columns';
  import { guessColumns } from '../../tasks/own/columns';
  import type { Table } from '../../tasks/own/table';
  import SelectField from '../parts/SelectField.svelte';
  import type { ImportForm } from './import-form.svelte';

  let { form, table, columns }: { form: ImportForm; table: Table; columns: Columns } = $props();

  const OPTIONAL = [
    { role: 'context', label: 'Context' },
    { role: 'solution', label: 'Worked solution' },
  ] as const;
  const named = $derived(table.header.map((title, value) => ({ value, title })));
  const orNone = $derived([{ value: null, title: 'None' }, ...named]);
  const options = $derived(guessColumns(table).options);
</script>

<div class="fields" style:--field="9rem">
  <SelectField
    label="Input"
    options={named}
    value={columns.input}
    onchange={(input) => form.chooseColumns({ input })}
  />
  <SelectField
    label="Answer"
    options={columns.answer === null ? orNone : named}
    value={columns.answer}
    onchange={(answer) => form.chooseColumns({ answer })}
  />
  {#each OPTIONAL as { role, label } (role)}
    <SelectField
      {label}
      options={orNone}
      value={columns[role]}
      onchange={(place) => form.chooseColumns({ [role]: place })}
    />
  {/each}
</div>
{#if options.length > 0}
  <label class="tick note">
    <input
      type="checkbox"
      bind:checked={
        () => columns.options.length > 0, (shown) => form.chooseColumns({ options: shown ? options : [] })
      }
    />
    Show the options ({options.map((place) => table.header[place]).join(', ')}) with each question
  </label>
{/if}

<style>
  .fields {
    grid-template-columns: repeat(auto-fit, minmax(var(--field), 1fr));
  }
</style>
