<script lang="ts">
  import { namesOf } from '../../tasks/own/importing';
  import type { Table } from '../../tasks/own/table';
  import { plural } from '../format';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import type { ImportForm } from './import-form.svelte';

  let { form, source, table }: { form: ImportForm; source: Blob | string; table: Table } = $props();

  const sheets = $derived(table.workbook?.sheets.map((value) => ({ value, title: value })) ?? []);
  let adjusting = $state.raw(false);
</script>

<div class="row spread">
  <p>
    <strong>{namesOf(source).source}</strong> <span class="note">{plural(table.rows.length, 'row')}</span>
  </p>
  <div class="row">
    {#if table.headerRow !== undefined}
      <button
        type="button"
        class="compact"
        aria-expanded={adjusting}
        onclick={() => (adjusting = !adjusting)}
      >
        {sheets.length > 1 ? 'Sheet and header' : 'Header row'}
      </button>
    {/if}
    <button type="button" class="compact" onclick={() => form.close()}>Use other data</button>
  </div>
</div>
{#if table.notes.length > 0}<p class="note">{table.notes.join(' ')}</p>{/if}
{#if adjusting}
  <div class="fields" style:--field="12rem">
    {#if sheets.length > 1}
      <SelectField
        label="Sheet"
        options={sheets}
        value={table.workbook?.sheet}
        onchange={(sheet) => form.open(source, { sheet })}
      />
    {/if}
    <NumberField
      label="Header row"
      hint="0 if no row names the columns."
      placeholder="Guessed ({table.headerRow})"
      value={form.reading.headerRow}
      onchange={(headerRow) => form.open(source, { ...form.reading, headerRow })}
    />
  </div>
{/if}
