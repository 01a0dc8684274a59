<script lang="ts">
  import { tick } from 'svelte';
  import { describeRecipe } from '../../../core/search/measuring/recipe';
  import { plural } from '../../../core/words';
  import { keepPlace, placeOf } from '../../state/place';
  import { CONTINUE_LINK } from '../../state/route';
  import type { Recording } from '../lessons/recording';
  import RecordedBadge from '../RecordedBadge.svelte';
  import Board from './Board.svelte';
  import Builder from './Builder.svelte';
  import { describeChance, showingOf, winnersShowing } from './contest';
  import { designIn, FIRST_DESIGN, fitted, recipeOf, textOf, type Design } from './design';
  import type { Draws } from './draws';

  let { recording, draws }: { recording: Recording; draws: Draws } = $props();

  let wanted = $state.raw(designIn(placeOf('workflow')) ?? FIRST_DESIGN);
  let handedIn = $state.raw((placeOf('tested') ?? '').split('.').flatMap((text) => designIn(text) ?? []));
  let testPanel = $state.raw<HTMLElement>();
  const { view } = $derived(recording);
  const winner = $derived(view.chosen?.winner ?? 0);
  const { design, options } = $derived(fitted(wanted, draws.search));
  const recipeFor = (one: Design) => recipeOf(fitted(one, draws.test).design);
  const wordsFor = (one: Design): string => describeRecipe(recipeFor(one), (arm) => `#${arm}`);
  const nameOf = (arm: number): string => view.candidates[arm]?.proposal?.change ?? '';
  const tested = $derived(handedIn.at(-1));

  $effect(() =>
    keepPlace({
      workflow: wanted === FIRST_DESIGN ? null : textOf(design),
      tested: handedIn.map(textOf).join('.') || null,
    }),
  );

  async function handIn(): Promise<void> {
    handedIn = [...handedIn.filter((one) => wordsFor(one) !== wordsFor(design)), design];
    await tick();
    testPanel?.focus();
  }
</script>

<div class="columns">
  <section class="panel stack" aria-label="Your workflow">
    <h2><span class="numeral">1</span> Build</h2>
    <Builder {design} {options} {nameOf} onchange={(changes) => (wanted = { ...design, ...changes })} />
  </section>
  <div class="stack">
    <section class="panel stack" aria-label="The search problems">
      <h2><span class="numeral">2</span> Score it on the {draws.search.problems.length} search problems</h2>
      <p>Your workflow: {wordsFor(design)}.</p>
      <Board
        label="Search scores"
        recipe={recipeOf(design)}
        split={draws.search}
        winner={winnersShowing(view, draws, 'search')}
      />
      <div class="row">
        <button type="button" class="primary" onclick={handIn}>Hand it in for the test</button>
        <span class="note">Only your first test is a fair one.</span>
      </div>
    </section>
    {#if tested}
      {const [recipe, rival] = $derived([recipeFor(tested), winnersShowing(view, draws, 'test')] as const)}
      <section bind:this={testPanel} class="panel stack landing" aria-label="The test" tabindex="-1">
        <h2><span class="numeral">3</span> The test, on {draws.test.problems.length} unseen problems</h2>
        <p>You handed in: {wordsFor(tested)}.</p>
        <Board label="Test scores" {recipe} split={draws.test} winner={rival} />
        <p>{describeChance(showingOf(recipe, draws.test), rival)}</p>
        {#if handedIn.length > 1}
          <p class="wrong">
            You have tested {plural(handedIn.length, 'workflow')}. The best of them will have had some luck,
            so these problems are no longer a fair test.
          </p>
        {/if}
        <p class="note">
          The search’s winner is #{winner}: “{nameOf(winner)}”.
          {#if draws.test.problems.length < view.tested}These problems are the first of its test of {view.tested}.{/if}
        </p>
        <p><a href={CONTINUE_LINK}>With a model, try an edit of your own</a></p>
      </section>
    {/if}
    <RecordedBadge {recording} />
  </div>
</div>

<style>
  @container (min-width: 50rem) {
    .columns {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }
</style>
