<script lang="ts">
  import type { Run } from '../../core/log/run';
  import type { RunView } from '../../core/log/view';
  import { titleOf } from '../../core/methods/catalogue';
  import type { Caps } from '../../core/settings/settings';
  import { describeProgress, isOver, phaseOf } from '../../core/summary/summary';
  import type { Redirection } from '../../lab/api';
  import { isOwnTask } from '../../tasks/own/id';
  import Failure from '../parts/Failure.svelte';
  import Notice from '../parts/Notice.svelte';
  import { saveRun } from '../parts/save-run';
  import StatusBadge from '../parts/StatusBadge.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { taskName } from '../state/names';
  import { getPage } from '../state/page';
  import EngineNote from './EngineNote.svelte';
  import Halted from './Halted.svelte';
  import Vitals from './Vitals.svelte';

  interface Props {
    run: Run;
    view: RunView;
    /** This tab is running it, or will set it going when its connection is back. */
    here: boolean;
    onchanged: () => void;
  }
  let { run, view, here, onchanged }: Props = $props();

  const { service, keys, announce } = getPage();
  const action = new Attempt();
  let caps = $state.raw<Caps>({});
  let redirection = $state.raw<Redirection>({});
  let toggle = $state.raw<HTMLElement>();

  const running = $derived(run.status === 'running');
  const over = $derived(isOver(run, view));
  const halted = $derived(!running && !over);
  const watching = $derived(running && !here);
  // Not the count of test problems, which changes too often to be listened to.
  const spoken = $derived.by(() => {
    if (!running) return `The run is ${run.status}. ${run.reason ?? ''}`;
    const phase = phaseOf(run.settings, view);
    if (phase === 'operators') return 'Extracting operators';
    return phase === 'test' ? 'Testing the winner' : describeProgress(run.settings, view);
  });
  $effect(() => announce(spoken));

  async function act(work: () => Promise<unknown>): Promise<void> {
    // Stop and "Finish now" go away once pressed, and would take the focus with them.
    toggle?.focus();
    await action.run(work);
    onchanged();
  }

  const halt = (status: 'paused' | 'stopped'): Promise<void> => act(() => service.halt(run.id, status));

  function resume(finish?: true): Promise<void> {
    return act(async () => {
      const raised = halted && Object.keys(caps).length > 0;
      if (halted) await service.redirect(run.id, redirection);
      redirection = {};
      await service.resume(run.id, keys.all(), { ...(raised && { caps }), finish });
      caps = {};
    });
  }
</script>

<header class="row spread">
  <div class="row title">
    <h1>{run.name ?? taskName(run.settings.task)}</h1>
    <StatusBadge status={run.status} />
    {#if run.imported}<span class="tag">Imported</span>{/if}
    <span class="model">
      {run.name ? `${taskName(run.settings.task)} · ` : ''}{titleOf(run.settings)} · {run.settings.model.name} ·
      {run.settings.preset}
    </span>
  </div>
  <div class="row">
    {#if !over && !watching}
      <!-- One button for both, so that it keeps the focus. -->
      <button
        type="button"
        bind:this={toggle}
        class={{ primary: halted }}
        title={running ? 'Hold it where it is, until you resume' : undefined}
        aria-disabled={action.busy}
        aria-describedby={halted ? 'endpoints' : undefined}
        onclick={() => (running ? halt('paused') : resume())}
      >
        {running ? 'Pause' : 'Resume'}
      </button>
      {#if !view.chosen && !run.finishing}
        <button
          type="button"
          title="Skip the rest of the search and test the leader"
          onclick={() => resume(true)}
        >
          Finish now and test
        </button>
      {/if}
      {#if run.status !== 'stopped'}<button
          type="button"
          class="quiet"
          title="Set it aside with no result. You can still resume it"
          onclick={() => halt('stopped')}
        >
          Stop with no result
        </button>{/if}
    {/if}
    <button type="button" onclick={() => action.run(() => saveRun(service, run.id, run.settings.task))}>
      {isOwnTask(run.settings.task) ? 'Export the run and its data' : 'Export the run'}
    </button>
  </div>
</header>
<Failure of={action} />
{#if watching}
  <Notice kind="info">
    <p>
      Another tab is running this, and you are watching. Once it is paused there or closed, you can resume it
      here.
    </p>
  </Notice>
{:else if halted}
  <Halted {run} {view} reconnecting={here} bind:caps bind:redirection onresume={() => resume()} />
{:else if over && run.reason}
  <Notice kind="caution"><p>{run.reason}</p></Notice>
{/if}
<Vitals {run} {view} />
{#if run.engine}<EngineNote engine={run.engine} />{/if}
{#if run.settings.nearness === 'words'}
  <p class="note">
    Like examples are found by their words, which is weaker than by the embedding model. That is so when you
    choose it, or when that model cannot be downloaded.
  </p>
{/if}

<style>
  .title {
    min-width: 0;
    column-gap: 0.65rem;
    row-gap: 0;
  }

  h1 {
    min-width: 0;
    font-size: 1.375rem;
  }

  .model {
    color: var(--muted);
    overflow-wrap: anywhere;
  }

  /* One line, so that the page does not jump when the buttons of a running run go. */
  @container (min-width: 58rem) {
    header,
    header > .row {
      flex-wrap: nowrap;
      white-space: nowrap;
    }

    h1,
    .model {
      overflow: hidden;
      text-overflow: ellipsis;
    }

    .model {
      flex: 1;
    }
  }

  @container (max-width: 30rem) {
    button {
      padding-inline: 0.5rem;
      font-size: 0.875rem;
    }
  }
</style>
