<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { archiveOf, ranked } from '../../../core/log/archive';
  import type { Run } from '../../../core/log/run';
  import { lastRoundIn } from '../../../core/log/view';
  import { lastRoundOf, searches } from '../../../core/methods/catalogue';
  import { inTurn } from '../../charts/gradually.svelte';
  import WorkflowActions from '../../hands-on/WorkflowActions.svelte';
  import { getPage } from '../../state/page';
  import { present } from '../../state/present.svelte';
  import type { Replayable } from '../story/history';
  import { subjectOf } from '../story/story';
  import CandidateTree from './CandidateTree.svelte';
  import Glance from './Glance.svelte';
  import Player from './Player.svelte';
  import { Replay } from './replay.svelte';
  import ScoreChart from './ScoreChart.svelte';

  interface Props {
    run: Run;
    open: Replayable;
    /** Null shows whichever candidate leads or, in a replay, the one that the narration is about. */
    selected: number | null;
    /** A candidate that the user has asked to see. One that was just entered may not be in the log yet. */
    sought?: number | null;
    /** The stop of the replay that the user has gone to. */
    moment?: number | null;
    onturn?: (direction: number) => void;
  }
  let {
    run,
    open,
    selected = $bindable(),
    sought = $bindable(null),
    moment = $bindable(null),
    onturn,
  }: Props = $props();

  const { recorded } = getPage();
  const replay = untrack(() => new Replay(open, moment));
  onDestroy(() => replay.pause());

  const turn = inTurn(2);
  let tree = $state.raw<CandidateTree>();
  let detail = $state.raw<HTMLElement>();
  // A candidate's view needs a parser, which would take a first visit over its budget. So that opens on a glance.
  let detailed = $state.raw(!recorded || (selected ?? moment) !== null);
  const detailCode = $derived(detailed && import('../candidate/CandidateDetail.svelte'));
  const view = $derived(replay.view);
  const candidates = $derived(open.view.candidates);
  const running = $derived(run.status === 'running');
  const live = $derived((running || replay.isPast) && !view.searchEnded);
  const leader = $derived(view.chosen?.winner ?? ranked(archiveOf(view))[0]?.id);
  const subject = $derived(replay.isPast ? subjectOf(replay.stop?.event) : undefined);
  const candidate = $derived(view.candidates[selected ?? subject ?? leader ?? 0] ?? view.candidates[0]);
  const shown = $derived(candidate?.id ?? 0);
  /** Whichever the search is working on comes first, beside the narration. */
  const parts = $derived.by(() => {
    if (!view.candidates.at(-1)?.arm || view.searchEnded) return [drawnTree, ways, combinations];
    return view.combinations[0] ? [combinations, ways, drawnTree] : [ways, combinations, drawnTree];
  });

  // The present of a run that may go on is not a place to return to.
  $effect(() => {
    moment = replay.isPast || (replay.moved && run.status === 'finished') ? replay.position : null;
  });

  $effect(() => {
    const followed = selected === null ? subject : undefined;
    if (followed !== undefined) untrack(() => tree?.reveal(followed));
  });

  $effect(() => {
    const id = sought;
    if (id === null || !candidates[id] || !tree) return;
    untrack(() => {
      replay.goTo(replay.last);
      select(id);
      tree?.focus(id);
    });
  });

  function select(id: number): void {
    [selected, sought, detailed] = [id, null, true];
  }

  /** Reading a candidate selects it, or a new leader would replace it. */
  function stay(): void {
    selected = shown;
  }

  function pick(id: number): void {
    select(id);
    tree?.reveal(id);
  }

  async function enter(): Promise<void> {
    await tick();
    // In one column the candidate is below the tree, where a tap would seem to have done nothing. A room can see that it did.
    detail?.focus({ preventScroll: present.on || getComputedStyle(detail).position === 'sticky' });
  }
</script>

{#snippet ways()}
  {#if view.candidates[1]?.arm}
    {#await import('./Halving.svelte') then { default: Halving }}
      <Halving settings={run.settings} {view} selected={shown} onselect={pick} />
    {/await}
  {/if}
{/snippet}

{#snippet combinations()}
  {#if view.combinations[0]}
    {#await import('./Combinations.svelte') then { default: Combinations }}<Combinations {view} />{/await}
  {/if}
{/snippet}

{#snippet drawnTree()}
  <CandidateTree
    bind:this={tree}
    settings={run.settings}
    {view}
    {candidates}
    {live}
    leader={searches(run.settings) ? leader : undefined}
    selected={shown}
    onselect={select}
    onopen={enter}
  />
{/snippet}

{#if !candidate}
  <div class="panel stack empty">
    <h2>The search has not begun</h2>
    <p>
      It scores the starting workflow. Each round then picks a parent, makes one change to it and scores the
      result.
    </p>
  </div>
{:else}
  <div class="columns">
    <section class="panel stack overview" aria-label="The search">
      <Player {replay} {onturn} live={running} onmove={() => ([selected, detailed] = [null, true])} />
      {#each parts as part (part)}{@render part()}{/each}
      <ScoreChart
        {view}
        lastRound={Math.max(1, lastRoundOf(run.settings), lastRoundIn(open.view))}
        selected={shown}
        onselect={pick}
      />
      <p class="note">
        The line is the best score so far, and a hollow point is partly scored. In the tree, a percentage is
        the chance of being picked as the selected candidate’s parent.
      </p>
    </section>
    {#key shown}
      <section
        bind:this={detail}
        class="panel stack detail"
        aria-label="The selected candidate"
        tabindex="-1"
        onfocusin={stay}
        onscroll={stay}
      >
        {#if !detailCode}
          <Glance {view} {candidate} onopen={() => (select(shown), enter())} />
        {:else if turn.count > 1}
          {#await detailCode then { default: CandidateDetail }}
            <CandidateDetail {run} {view} {candidate} {live}>
              {#snippet actions()}
                {#if !recorded}
                  <WorkflowActions {run} view={open.view} {candidate} onentered={(id) => (sought = id)} />
                {/if}
              {/snippet}
            </CandidateDetail>
          {:catch}
            <p role="alert">
              The code for this view did not load. Check your connection, then reload the page.
            </p>
          {/await}
        {/if}
      </section>
    {/key}
  </div>
{/if}

<style>
  section {
    position: relative;
    padding-block: 0.75rem;
  }

  .overview {
    gap: 0.5rem;
  }

  @container (min-width: 50rem) {
    .columns {
      grid-template-columns: minmax(0, 1.5fr) minmax(0, 1fr);
    }

    .detail {
      position: sticky;
      top: 0.75rem;
      max-height: calc(100vh - 1.5rem);
      overflow-y: auto;
    }
  }
</style>
