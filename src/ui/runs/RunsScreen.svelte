<script lang="ts">
  import { onMount } from 'svelte';
  import type { Summary } from '../../core/run/summary';
  import { Attempt } from '../attempt.svelte';
  import { getPage } from '../page';
  import Failure from '../parts/Failure.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import { keepReport } from '../reports';
  import { LAB_LINK, linkToRun } from '../route';
  import { saveRun } from '../save-run';
  import ConfirmDelete from './ConfirmDelete.svelte';
  import { RunList } from './run-list.svelte';
  import RunRow from './RunRow.svelte';

  const { service, announce } = getPage();
  const list = new RunList(service);
  const action = new Attempt();
  let doomed = $state.raw<Summary | null>(null);
  let heading: HTMLElement;
  onMount(() => list.follow());

  async function open(file: File): Promise<void> {
    location.hash = linkToRun((await service.importRun(file)).id);
  }

  async function remove(id: string): Promise<void> {
    await service.remove(id);
    keepReport(id, undefined);
    await list.refresh();
    announce('The run was deleted.');
    // The button that had the focus went with its row.
    heading.focus({ preventScroll: true });
  }
</script>

<svelte:head><title>Runs · A2Flow Lab</title></svelte:head>
<svelte:window onfocus={() => list.refresh()} />

<div class="stack">
  <header class="row spread">
    <h1 bind:this={heading} tabindex="-1">Runs</h1>
    <FileButton
      label={action.busy ? 'Working…' : 'Import a run file'}
      accept=".gz,.json"
      onpick={([file]) => action.run(() => open(file))}
    />
  </header>
  <Failure of={action} />

  {#if list.error}
    <div class="panel stack empty">
      <h2>Your runs could not be read</h2>
      <p role="alert">{list.error}</p>
      <button type="button" onclick={() => list.refresh()}>Try again</button>
    </div>
  {:else if list.runs === null}
    <div class="panel stack empty"><p>Reading your runs…</p></div>
  {:else if list.runs.length === 0}
    <div class="panel stack empty">
      <h2>No runs yet</h2>
      <p>Every search that you start is saved here, in this browser. You can also import a run file.</p>
      <a class="button primary" href={LAB_LINK}>Set up a search</a>
    </div>
  {:else}
    <ul class="panel">
      {#each list.runs as summary (summary.id)}
        <RunRow
          {summary}
          onexport={() => action.run(() => saveRun(service, summary.id, summary.task))}
          ondelete={() => (doomed = summary)}
        />
      {/each}
    </ul>
    <p class="note">Runs are kept in this browser only. Export one to keep it safe or to share it.</p>
  {/if}
</div>

{#if doomed}
  {const { id } = $derived(doomed)}
  <ConfirmDelete
    summary={doomed}
    onconfirm={() => action.run(() => remove(id))}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  h1 {
    outline: none;
  }

  ul {
    padding-block: 0;
  }
</style>
