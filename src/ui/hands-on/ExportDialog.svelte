<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../core/fault';
  import type { Run } from '../../core/log/run';
  import { clipped } from '../../core/replies/text';
  import { plural } from '../../core/words';
  import { rowsIn } from '../../export/head';
  import type { Parcel } from '../../export/parcel';
  import CopyButton from '../parts/CopyButton.svelte';
  import Failure from '../parts/Failure.svelte';
  import LoadingBar from '../parts/LoadingBar.svelte';
  import Modal from '../parts/Modal.svelte';
  import Notice from '../parts/Notice.svelte';
  import Switch from '../parts/Switch.svelte';
  import Verbatim from '../parts/Verbatim.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { getPage } from '../state/page';
  import { listed } from '../wording/format';
  import { EXPORT_FORMS, save, type ExportForm } from './export-forms';

  let { run, candidate, onclose }: { run: Run; candidate: number; onclose: () => void } = $props();

  const ROWS_SHOWN = 4;
  const ROW_CHARS = 200;
  const NAMES = Object.keys(EXPORT_FORMS) as (keyof typeof EXPORT_FORMS)[];
  const { service } = getPage();
  const saving = new Attempt();
  const packing = untrack(() => service.parcel(run.id, candidate));
  let name = $state.raw<(typeof NAMES)[number]>('Node.js');

  function formOf(parcel: Parcel): ExportForm | string {
    try {
      return EXPORT_FORMS[name](parcel);
    } catch (error) {
      return messageOf(error);
    }
  }
</script>

<Modal title="Export #{candidate} as code" {onclose} wide>
  {#await packing}
    <LoadingBar waiting="Packing the workflow" />
  {:then parcel}
    {const { about, contents } = parcel}
    {const form = $derived(formOf(parcel))}
    <Switch label="Format" options={NAMES.map((value) => ({ value, title: value }))} bind:value={name} />
    {#if typeof form === 'string'}
      <Notice kind="caution"><p>{form}</p></Notice>
    {:else}
      <p>{form.about}</p>
      <div class="row">
        {#each form.files as file (file.name)}
          <button
            type="button"
            class="primary"
            aria-disabled={saving.busy}
            onclick={() => saving.run(() => save(parcel, file))}
          >
            Download {file.name}
          </button>
        {/each}
      </div>
      <Failure of={saving} />
      <p class="note">{about.evidence}</p>
      {#if form.usage}
        <div class="row spread">
          <h3>Run it</h3>
          <CopyButton text={form.usage} />
        </div>
        <Verbatim text={form.usage} code />
      {/if}
      {const rows = $derived(rowsIn(name === 'Prompts' ? { ...contents, pool: [] } : contents))}
      {#if rows.length > 0}
        <Notice kind="caution">
          <p>
            It embeds {plural(rows.length, 'row')} of {about.task.name}, with the answers, as worked examples.
            Check that you may share {rows.length === 1 ? 'it' : 'them'}. Licence: {about.task.licence}.
          </p>
          <ol>
            {#each rows.slice(0, ROWS_SHOWN) as input (input)}<li>{clipped(input, ROW_CHARS)}</li>{/each}
          </ol>
          {#if rows.length > ROWS_SHOWN}<p>The file lists the rest.</p>{/if}
        </Notice>
      {/if}
      <p class="note">
        {#if contents.settings.myTools}It holds the whole of {listed(
            contents.settings.myTools.map((tool) => tool.name),
          )}.{/if}
        It holds no key{rows.length === 0 ? ' and no row of the task’s data' : ''}. If the server needs a key,
        put it in the environment variable A2FLOW_API_KEY.
      </p>
      <details open={name === 'Prompts'}>
        <summary class="note">Read {name === 'Node.js' ? 'the top of ' : ''}the file</summary>
        <Verbatim text={form.preview} code />
      </details>
    {/if}
  {:catch error}
    <Notice><p>{messageOf(error)}</p></Notice>
  {/await}
</Modal>
