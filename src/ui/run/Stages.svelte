<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Run } from '../../core/log/run';
  import { searches } from '../../core/methods/catalogue';
  import { phaseOf } from '../../core/summary/summary';
  import { arrowKeys } from '../parts/arrow-keys';
  import Later from '../parts/Later.svelte';
  import { keepPlace, numberPlaceOf, placeOf } from '../state/place';
  import { clickOf, scrollOn } from '../state/present.svelte';
  import ModelReport from './ModelReport.svelte';
  import SearchStage from './search/SearchStage.svelte';
  import { STAGE_OF, STAGES, type Stage } from './stage';
  import type { Replayable } from './story/history';

  interface Props {
    run: Run;
    open: Replayable;
    /** The screen's address, to which the user's place is added. */
    link: string;
    /** The stage to open on, if the address names none. By default, the one that the run has reached. */
    first?: Stage;
    /** Shown beside the tabs. */
    aside?: Snippet;
  }
  let { run, open, link, first, aside }: Props = $props();

  const view = $derived(open.view);
  const linked = STAGES.find((stage) => stage.toLowerCase() === placeOf('stage'));
  let moment = $state.raw(numberPlaceOf('at'));
  let selected = $state.raw(numberPlaceOf('candidate'));
  let picked = $state.raw(untrack(() => linked ?? ((moment ?? selected) === null ? first : 'Search')));
  let tabs: HTMLElement;
  let sought = $state.raw<number | null>(null);
  const phase = $derived(phaseOf(run.settings, view));
  const searched = $derived(searches(run.settings));
  const stages = $derived(STAGES.filter((stage) => searched || stage !== 'Operators'));
  const reached = $derived(stages.includes(STAGE_OF[phase]) ? STAGE_OF[phase] : 'Search');
  const shown = $derived(picked && stages.includes(picked) ? picked : reached);

  $effect(() => keepPlace({ at: moment, candidate: selected }, link));

  /** Touching a stage picks it too, or the run would take it away from under the user. */
  function stay(): void {
    picked = shown;
  }

  function pick(stage: Stage): void {
    picked = stage;
    keepPlace({ stage: stage.toLowerCase() }, link);
  }

  function inspect(candidate: number): void {
    sought = candidate;
    pick('Search');
  }

  /** A clicker goes through the stages in order, and enters the replay at its nearer end. */
  function turn(direction: number): void {
    const next = stages[stages.indexOf(shown) + direction];
    if (!next) return;
    if (next === 'Search') [moment, selected] = [direction > 0 ? 0 : open.stops.length - 1, null];
    pick(next);
    tabs.scrollIntoView();
  }

  function onkeydown(event: KeyboardEvent): void {
    const click = shown === 'Search' ? 0 : clickOf(event);
    const isAtTop = tabs.getBoundingClientRect().top > -1;
    if (click !== 0 && ((click < 0 && isAtTop) || !scrollOn(click))) turn(click);
  }
</script>

<svelte:window {onkeydown} onscroll={() => scrollY > 0 && stay()} />

<div bind:this={tabs} class="row spread tabs">
  <div role="tablist" aria-label="Stages" {@attach arrowKeys}>
    {#each stages as stage, i (stage)}
      {const done = $derived(phase === 'done' || i < stages.indexOf(reached))}
      <button
        type="button"
        role="tab"
        id="tab-{stage}"
        aria-controls="stage"
        aria-selected={stage === shown}
        tabindex={stage === shown ? 0 : -1}
        onfocus={() => pick(stage)}
        onclick={() => pick(stage)}
      >
        <span class={['step', { done, now: !done && stage === reached }]} aria-hidden="true">
          {done ? '✓' : i + 1}
        </span>
        {stage === 'Search' && !searched ? 'Workflow' : stage}
        {#if !done && stage === reached}<span class="unseen">(the run is here)</span>{/if}
      </button>
    {/each}
  </div>
  {@render aside?.()}
</div>
<div
  role="tabpanel"
  id="stage"
  aria-labelledby="tab-{shown}"
  tabindex="0"
  onfocusin={stay}
  onwheel={stay}
  onpointerdown={stay}
>
  {#if shown === 'Operators'}
    <Later
      what="the operators"
      load={() => import('./operators/OperatorsStage.svelte')}
      given={{ run, view, oninspect: inspect }}
    />
  {:else if shown === 'Search'}
    <SearchStage {run} {open} bind:moment bind:selected bind:sought onturn={turn} />
  {:else}
    <Later
      what="the results"
      load={() => import('./results/ResultsStage.svelte')}
      given={{ run, view, oninspect: inspect }}
    />
  {/if}
</div>
<ModelReport id={run.id} />

<style>
  .tabs {
    flex-wrap: wrap-reverse;
    row-gap: 0;
    border-bottom: 1px solid var(--rule);
  }

  [role='tablist'] {
    display: flex;
    gap: clamp(0rem, 1vw, 1rem);
  }

  button {
    display: flex;
    position: relative;
    gap: 0.4rem;
    align-items: center;
    margin-bottom: -1px;
    padding: 0.4rem clamp(0.3rem, 1.5vw, 0.75rem) 0.5rem;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
  }

  button:hover,
  [aria-selected='true'] {
    color: var(--ink);
  }

  [aria-selected='true'] {
    border-color: var(--violet);
  }

  .step {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.35rem;
    height: 1.35rem;
    border: 1px solid;
    border-radius: 50%;
    font-size: 0.75rem;
  }

  .done {
    color: var(--blue);
  }

  .now {
    border-color: var(--teal);
    background: var(--teal);
    color: var(--panel);
  }

  @container (max-width: 26rem) {
    button {
      gap: 0.25rem;
      font-size: 0.875rem;
    }
  }
</style>
