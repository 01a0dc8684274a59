<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Notice from '../parts/Notice.svelte';
  import BackupNotice from '../runs/BackupNotice.svelte';
  import { taskName } from '../state/names';
  import { getPage } from '../state/page';
  import { linkToRun, RUNS_LINK } from '../state/route';
  import Continued from './Continued.svelte';
  import { OpenRun } from './open-run.svelte';
  import RunHeader from './RunHeader.svelte';
  import Stages from './Stages.svelte';

  /** Read once: the app makes a new screen for another run. */
  let { id }: { id: string } = $props();

  const open = new OpenRun(
    untrack(() => id),
    getPage(),
  );
  onMount(() => open.follow());
</script>

<svelte:head>
  <title>{open.run ? (open.run.name ?? taskName(open.run.settings.task)) : 'Run'} · A2Flow Lab</title>
</svelte:head>
<!-- Another tab may have resumed the run meanwhile. -->
<svelte:window onfocus={() => open.refresh()} />

<div class="stack">
  {#if open.run}
    <RunHeader run={open.run} view={open.view} here={open.here} onchanged={() => open.refresh()} />
    <Continued run={open.run} view={open.view} />
    {#if open.error}<Notice><p>{open.error}</p></Notice>{/if}
    <Stages
      run={open.run}
      {open}
      link={linkToRun(id)}
      first={open.run.continues && open.view.tested === 0 ? 'Search' : undefined}
    />
    <BackupNotice runs={[{ id, task: open.run.settings.task }]} />
  {:else if open.error}
    <div class="panel stack empty">
      <h1>This run could not be opened</h1>
      <p role="alert">{open.error}</p>
      <div class="row">
        <a class="button primary" href={RUNS_LINK}>See your runs</a>
        <button type="button" onclick={() => open.refresh()}>Try again</button>
      </div>
    </div>
  {:else}
    <div class="panel stack empty">
      <h1>Opening the run…</h1>
      <progress aria-label="Reading its log" value={open.opened}></progress>
    </div>
  {/if}
</div>

<style>
  progress {
    max-width: 20rem;
  }
</style>
