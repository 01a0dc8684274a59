<script lang="ts">
  import { tick } from 'svelte';
  import type { Run } from '../../../core/run/run';
  import type { RunView } from '../../../core/run/view';
  import { archiveOf, ranked } from '../../../core/search/archive';
  import { MARK_LEGEND } from '../marks';
  import { ENDINGS } from '../narration';
  import CandidateDetail from './CandidateDetail.svelte';
  import CandidateTree from './CandidateTree.svelte';

  interface Props {
    run: Run;
    view: RunView;
    /** Null shows whichever candidate leads. */
    selected: number | null;
  }
  let { run, view, selected = $bindable() }: Props = $props();

  const leader = $derived(view.chosen?.winner ?? ranked(archiveOf(view))[0]?.id);
  const shown = $derived(selected ?? leader ?? 0);
  const round = $derived(view.rounds.find(({ round }) => round === shown));
  let detail = $state.raw<HTMLElement>();

  /** In one column the candidate is below the tree, where a tap would seem to have done nothing. */
  async function reveal(): Promise<void> {
    await tick();
    if (detail && getComputedStyle(detail).position !== 'sticky') detail.focus();
  }
</script>

{#if view.rounds.length === 0}
  <div class="panel stack empty">
    <h2>The search has not begun</h2>
    <p>
      It starts from one step-by-step call. Each round then picks a parent, makes one change to it and scores
      the result.
    </p>
  </div>
{:else}
  <div class="columns">
    <section class="panel stack">
      <h2 class="unseen">Candidates</h2>
      <CandidateTree
        {run}
        {view}
        {leader}
        selected={shown}
        onselect={(id) => (selected = id)}
        onopen={reveal}
      />
      <p class="note">Each candidate sits under its parent. {MARK_LEGEND}.</p>
      {#if view.searchEnded}
        <p class={['note', { wrong: view.searchEnded === 'no-usable-edit' }]}>{ENDINGS[view.searchEnded]}</p>
      {/if}
    </section>
    {#if round}
      {#key shown}
        <!-- Reading a candidate selects it, or a new leader would replace it. -->
        <section
          bind:this={detail}
          class="panel stack detail"
          aria-label="The selected candidate"
          tabindex="-1"
          onfocusin={() => (selected = shown)}
        >
          <CandidateDetail {run} {view} {round} />
        </section>
      {/key}
    {/if}
  </div>
{/if}

<style>
  .columns {
    display: grid;
    gap: 1rem;
    align-items: start;
  }

  section {
    position: relative;
    outline: none;
  }

  @media (min-width: 58rem) {
    .columns {
      grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
    }

    .detail {
      position: sticky;
      top: 0.75rem;
      max-height: calc(100vh - 1.5rem);
      overflow-y: auto;
    }
  }
</style>
