<script lang="ts">
  import type { Run } from '../../../core/log/run';
  import { rolloutsOf, type RunView } from '../../../core/log/view';
  import { searches } from '../../../core/methods/catalogue';
  import { coverageOf } from '../../../core/results/coverage';
  import { resultOf } from '../../../core/results/result';
  import { describeProgress, isOver, phaseOf } from '../../../core/summary/summary';
  import { isOwnTask } from '../../../tasks/own/id';
  import { inTurn } from '../../charts/gradually.svelte';
  import { getPage } from '../../state/page';
  import { ENDINGS } from '../story/narration';
  import { splitRows } from './standings';
  import IntervalChart from '../../charts/IntervalChart.svelte';
  import ClassificationResults from '../../data/ClassificationResults.svelte';
  import AddRounds from '../../hands-on/AddRounds.svelte';
  import Fold from '../../parts/Fold.svelte';
  import Later from '../../parts/Later.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Advice from './Advice.svelte';
  import Again from './Again.svelte';
  import Comparison from './Comparison.svelte';
  import Front from './Front.svelte';
  import Retested from './Retested.svelte';
  import SearchCost from './SearchCost.svelte';
  import Tally from './Tally.svelte';
  import TestMarks from './TestMarks.svelte';
  import TestMore from './TestMore.svelte';
  import Tradeoff from './Tradeoff.svelte';
  import Winner from './Winner.svelte';

  let { run, view, oninspect }: { run: Run; view: RunView; oninspect: (id: number) => void } = $props();

  const { recorded } = getPage();
  const { settings } = $derived(run);
  const searched = $derived(searches(settings));
  const result = $derived(resultOf(view));
  const testing = $derived(phaseOf(settings, view) === 'test');
  const winner = $derived(view.candidates[view.chosen?.winner ?? -1]);
  const earlier = $derived(view.reopenings.flatMap(({ before }) => before?.verdict ?? []));
  const coverage = $derived(
    result && winner
      ? coverageOf(rolloutsOf(view, 'test', winner.id).filter(({ problem }) => problem < result.size))
      : [],
  );
  const turn = inTurn(4);
</script>

<div class="columns">
  {#if !winner}
    <div class="panel stack empty across">
      <h2>No result yet</h2>
      <p>
        {searched ? 'When the search ends, its winner is fixed and' : 'The workflow will be'} tested on {settings.testSize}
        problems that it has never seen. Only that score is a result.
      </p>
    </div>
  {:else}
    <section class="panel stack across">
      {#if result}
        <Advice {run} {view} {result} {oninspect} />
        {#if settings.retests && !testing}<Retested id={run.id} earlier={settings.retests} />{/if}
        {#if view.searchEnded === 'no-usable-edit' && !run.reason}
          <Notice kind="caution">
            <p>{ENDINGS[view.searchEnded]} Try another proposer or a larger optimizer, under Advanced.</p>
          </Notice>
        {/if}
      {/if}
      {#if testing}
        <h2>{describeProgress(settings, view)}</h2>
        <p class="note">The verdict comes when every problem has been run.</p>
      {/if}
    </section>
    <section class={['panel stack winner', { across: !result }]}>
      <Winner {run} {view} candidate={winner} {oninspect} />
    </section>
    {#if result}
      <section class="panel stack chart"><Tradeoff {settings} {view} {result} /></section>
      {#if result.controls.length > 0}<section class="panel stack across">
          <Comparison {result} scorer={isOwnTask(settings.task) ? null : settings.scorer} />
        </section>{/if}
    {/if}
    {#if testing}<section class="panel stack across"><TestMarks {run} {view} /></section>{/if}
    {#if result && turn.count > 1}
      <div class="stack column across">
        {#key `${view.leg}/${result.size}`}
          <Later
            what="the test problems"
            load={() => import('./TestDetails.svelte')}
            given={{ run, view, result }}
          />
        {/key}
      </div>
      <div class="across extra"><ClassificationResults {run} {view} /></div>
      {#if searched && !recorded}<div class="across extra"><Front {run} {view} {oninspect} /></div>{/if}
    {/if}
    {#if turn.count > 2}
      <div class="stack column">
        {#if coverage.length > 1}<section class="panel stack">
            <Later
              what="the chart"
              load={() => import('./CoverageChart.svelte')}
              given={{ points: coverage }}
            />
          </section>{/if}
        {#if result}<section class="panel stack chart">
            <IntervalChart title="Validation beside test" rows={splitRows(view, result, settings)} />
            {#if searched}<p class="note">
                The search score is optimistic: a winner is picked partly for being lucky. A test score far
                below it is a sign of overfitting.
              </p>{/if}
          </section>{/if}
        {#if searched}<section class="panel stack"><SearchCost {run} {view} /></section>{/if}
      </div>
    {/if}
    {#if result && turn.count > 3}
      <div class="stack column">
        <section class="panel stack"><Tally {view} {result} /></section>
        {#if !recorded}
          <section class="panel stack">
            <TestMore {run} tested={result.size} over={isOver(run, view)} />
          </section>
          <section class="panel stack"><AddRounds {run} {view} /></section>
          <section class="panel stack"><Again {run} /></section>
        {/if}
      </div>
    {/if}
  {/if}
  {#if earlier.length > 0}
    <section class="panel across">
      <Fold title="Earlier results, from before the search went on" open={!winner}>
        {#each earlier as verdict, i (i)}<p>{verdict}</p>{/each}
      </Fold>
    </section>
  {/if}
</div>

<style>
  .column {
    gap: 1rem;
  }

  section {
    position: relative;
    gap: 0.6rem;
    padding-block: 0.75rem 1rem;
  }

  section :global(:where(h2)) {
    font-size: 1rem;
  }

  .chart {
    gap: 0.25rem;
    align-content: space-between;
    align-self: stretch;
  }

  .winner {
    align-content: start;
    align-self: stretch;
  }

  .across {
    grid-column: 1 / -1;
  }

  .extra:not(:has(:global(*))) {
    display: none;
  }

  @container (min-width: 58rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
