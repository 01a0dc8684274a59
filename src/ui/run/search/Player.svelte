<script lang="ts">
  import { getPage } from '../../state/page';
  import { clickOf } from '../../state/present.svelte';
  import { describeMilestone } from '../story/story';
  import type { Replay } from './replay.svelte';

  interface Props {
    replay: Replay;
    live: boolean;
    /** A clicker has gone past an end. Without this, a clicker does not step the replay. */
    onturn?: (direction: number) => void;
    /** The user has asked for another moment. */
    onmove: () => void;
  }
  let { replay, live, onturn, onmove }: Props = $props();

  const { announce } = getPage();
  let player: HTMLElement;
  const story = $derived(replay.stop ? describeMilestone(replay.stop.event, replay.view) : '');

  function goTo(position: number): void {
    replay.goTo(position);
    onmove();
  }

  function step(by: number): void {
    // From the end of a run that is over, forwards is back to its start.
    goTo(by > 0 && !replay.isPast && !live ? 0 : replay.position + by);
    announce(story);
  }

  function onkeydown(event: KeyboardEvent): void {
    const click = onturn ? clickOf(event) : 0;
    if (click === 0) return;
    // A finished run opens at its end, so the first press starts its replay.
    const isOver = click > 0 ? !replay.isPast && (replay.moved || live) : replay.position === 0;
    if (isOver) return onturn?.(click);
    step(click);
    player.scrollIntoView();
  }

  function toggle(): void {
    if (replay.playing) return replay.pause();
    replay.play();
    onmove();
  }
</script>

<svelte:window {onkeydown} />

<div bind:this={player} class="player" role="group" aria-label="Replay">
  <button type="button" class="compact play" onclick={toggle}>{replay.playing ? 'Hold' : 'Play'}</button>
  <button type="button" class="compact" aria-disabled={replay.position === 0} onclick={() => step(-1)}>
    Back
  </button>
  <button type="button" class="compact" aria-disabled={live && !replay.isPast} onclick={() => step(1)}>
    Step
  </button>
  <input
    type="range"
    aria-label="Moment in the search"
    aria-valuetext={story}
    max={replay.last}
    value={replay.position}
    oninput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
  />
  <button type="button" class="quiet" aria-pressed={!replay.isPast} onclick={() => goTo(replay.last)}>
    {live ? 'Now' : 'End'}
  </button>
  <p>{story}</p>
</div>

<style>
  .player {
    display: grid;
    grid-template-columns: auto auto auto minmax(0, 1fr) auto;
    gap: 0.35rem;
    align-items: center;
    padding-bottom: 0.35rem;
    scroll-margin-top: 0.5rem;
    border-bottom: 1px solid var(--rule);
  }

  /* Below the controls, so that a long one does not move them from under the pointer. */
  p {
    grid-column: 1 / -1;
    min-height: 2lh;
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .play {
    min-width: 3.6rem;
  }

  @container (max-width: 30rem) {
    p {
      min-height: 3lh;
    }

    input {
      grid-area: 2 / 1 / auto / -1;
    }

    .quiet {
      grid-column: 5;
    }
  }
</style>
