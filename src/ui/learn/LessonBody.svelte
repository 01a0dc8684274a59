<script lang="ts">
  import { untrack } from 'svelte';
  import { STEPS, type Slug, type Step } from '../state/lesson-contents';
  import { getPage } from '../state/page';
  import { keepPlace, numberPlaceOf } from '../state/place';
  import { clickOf, scrollOn } from '../state/present.svelte';
  import { readStored, store } from '../state/stored';
  import Asides from './Asides.svelte';
  import { LESSONS } from './lessons/lessons';
  import type { Recording } from './lessons/recording';
  import { turnsFrom } from './pages';
  import RecordedBadge from './RecordedBadge.svelte';
  import { SCENES } from './scenes/scenes';
  import StepWords from './StepWords.svelte';

  /** `recording` and `slug` are read once. */
  let { recording, slug, step, bare }: { recording: Recording; slug: Slug; step: Step; bare: boolean } =
    $props();

  const { announce } = getPage();
  const [lesson, Scene] = untrack(() => [LESSONS[slug](recording), SCENES[slug]] as const);
  const stored = untrack(() => `guess/${slug}`);
  const earlier = [numberPlaceOf('guess'), readStored(stored, 'sessionStorage')].find(
    (one) => typeof one === 'number',
  );
  let guess = $state.raw(earlier !== undefined && lesson.guesses[earlier] ? earlier : null);
  const { back, next } = $derived(turnsFrom(slug, step, bare));

  $effect(() => announce(step === 'predict' ? lesson.question : lesson[step].join(' ')));
  // Each step has an address of its own.
  $effect(() => step && keepPlace({ guess }));
  $effect(() => store(stored, guess ?? undefined, 'sessionStorage'));

  function onkeydown(event: KeyboardEvent): void {
    const click = clickOf(event);
    if (click === 0 || scrollOn(click)) return;
    const turn = click > 0 ? next : back;
    if (turn) location.hash = turn.link;
  }
</script>

<svelte:window {onkeydown} />

<div class="columns">
  <section class="stack lesson" aria-label="The lesson">
    <div class="panel stack">
      <ol>
        {#each STEPS as one (one)}<li aria-current={one === step ? 'step' : undefined}>{one}</li>{/each}
      </ol>
      <StepWords {lesson} {step} bind:guess />
    </div>
    <div class="stack onward">
      <div class="row spread turns">
        {#if next}<a class="button primary" href={next.link}>{next.label}</a>{/if}
        {#if back}<a class="button" href={back.link}>{back.label}</a>{/if}
      </div>
      <Asides {lesson} {slug} {step} {bare} />
    </div>
  </section>
  <section class="stack scene" aria-label="The run">
    <RecordedBadge {recording} />
    <Scene {recording} {step} {guess} />
  </section>
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.35rem;
    padding: 0;
    list-style: none;
  }

  li {
    padding-bottom: 0.2rem;
    border-bottom: 3px solid var(--rule);
    color: var(--muted);
    font-size: 0.875rem;
    text-transform: capitalize;
  }

  li[aria-current] {
    border-color: var(--violet);
    color: var(--violet);
    font-weight: 650;
  }

  /* Onwards is first for the keyboard, and on the right for the eye. */
  .turns {
    flex-direction: row-reverse;
  }

  .turns > :only-child:not(.primary) {
    margin-right: auto;
  }

  .scene {
    container-type: inline-size;
    gap: 0.6rem;
  }

  /* In one column the evidence comes before the way onwards. */
  .lesson {
    display: contents;
  }

  .onward {
    order: 1;
  }

  @container (min-width: 50rem) {
    .columns {
      grid-template-columns: clamp(21rem, 35%, 26rem) minmax(0, 1fr);
    }

    .lesson {
      display: grid;
    }
  }
</style>
