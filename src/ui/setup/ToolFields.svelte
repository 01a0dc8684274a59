<script lang="ts">
  import { plural } from '../../core/words';
  import { quoted } from '../../files/tables/table';
  import Failure from '../parts/Failure.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import TextArea from '../parts/TextArea.svelte';
  import TextField from '../parts/TextField.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { getPage } from '../state/page';
  import type { Setup } from './form/setup.svelte';

  let { setup }: { setup: Setup } = $props();

  const TEMPLATE = 'export default function tool(text) {\n  return `It has ${text.length} characters.`;\n}\n';
  const { service } = getPage();
  const reading = new Attempt();
  const tools = $derived(setup.draft.myTools ?? []);
  type Tool = (typeof tools)[number];

  function add(stem: string, tool: Pick<Tool, 'code' | 'table'>): void {
    const names = [stem, ...tools.map((_, i) => `${stem}${i + 2}`)];
    const name = names.find((free) => !tools.some((one) => one.name === free)) ?? stem;
    setup.edit({ myTools: [...tools, { name, description: '', ...tool }] });
  }

  function edit(place: number, change: Partial<Tool> | null): void {
    setup.edit({
      myTools: tools.flatMap((tool, i) => (i !== place ? tool : change ? { ...tool, ...change } : [])),
    });
  }

  async function addTable(file: File): Promise<void> {
    const { header, rows } = await service.readProblems(file, { headerRow: 1 });
    if (header.length < 2)
      throw new Error('A lookup table needs a column of keys, and then one or more of values.');
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
    const table = new Map<string, string>();
    for (const {
      number,
      cells: [key = '', ...cells],
    } of rows) {
      const value =
        cells[1] === undefined
          ? cells.join()
          : cells.map((cell, i) => `${header[i + 1]}: ${cell}`).join('; ');
      if (!key)
        throw new Error(`Row ${number} has no key in its first column. Fill it in, or remove the row.`);
      if ((table.get(key) ?? value) !== value)
        throw new Error(`Row ${number} gives ${quoted(key)} a second value. Keep one of them.`);
      table.set(key, value);
    }
    add('LookUp', { table: Object.fromEntries(table) });
  }
</script>

<p class="note">
  The search tries each as a step before the answer, and your own operators can call them as
  tools.Name(value).
</p>
{#each tools as tool, place (place)}
  <div class="stack" role="group" aria-label="Tool {place + 1}">
    <div class="fields" style:--field="14rem">
      <TextField label="Tool name" value={tool.name} onchange={(name) => edit(place, { name })} />
      <TextField
        label="What it does"
        value={tool.description}
        onchange={(description) => edit(place, { description })}
      />
    </div>
    {#if tool.table}
      <p class="note">
        {plural(Object.keys(tool.table).length, 'key')}. It gives the rows whose key its input mentions.
      </p>
    {:else}
      <TextArea
        label="Its function"
        hint="It runs in the sandbox, with no network."
        rows={4}
        code
        bind:value={() => tool.code ?? '', (code) => edit(place, { code })}
      />
    {/if}
    <p><button type="button" class="compact" onclick={() => edit(place, null)}>Remove {tool.name}</button></p>
  </div>
{/each}
{#if setup.plan.faults.myTools}<p class="wrong">{setup.plan.faults.myTools}</p>{/if}
<div class="row">
  <FileButton label="Add a lookup table" onpick={([file]) => reading.run(() => addTable(file))} />
  <button type="button" onclick={() => add('Tool', { code: TEMPLATE })}>Add a function</button>
  <span class="note">A table has a header row, and its keys in the first column.</span>
</div>
<Failure of={reading} />
