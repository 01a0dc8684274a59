<script lang="ts">
  import { archiveOf, ranked } from '../../core/log/archive';
  import type { Run } from '../../core/log/run';
  import { meanScore } from '../../core/log/scores';
  import { rolloutsOf, type RunView } from '../../core/log/view';
  import { lastRoundOf, searches } from '../../core/methods/catalogue';
  import { resultOf } from '../../core/results/result';
  import { tokensOf } from '../../core/settings/cost';
  import { currentRound, isOver, outlookOf, reusedBy, silenceOf } from '../../core/summary/summary';
  import LoadingBar from '../parts/LoadingBar.svelte';
  import { getPage } from '../state/page';
  import { formatDuration, formatScore, formatTimeRange, formatTokens } from '../wording/format';
  import { narrate } from './story/narration';

  let { run, view }: { run: Run; view: RunView } = $props();

  const { loading } = getPage();
  const finished = $derived(isOver(run, view));
  const tested = $derived(finished ? resultOf(view) : null);
  const archive = $derived(archiveOf(view));
  const best = $derived(ranked(archive)[0]);
  const start = $derived(archive.find(({ id }) => id === 0));
  const soFar = $derived(best ? [] : rolloutsOf(view, 'search', 0));
  const reused = $derived(tokensOf(view.wouldCost) - tokensOf(view.spent.executor));
  const stored = $derived(reusedBy(view)?.tokens ?? 0);
  const silence = $derived(silenceOf(run));
  const outlook = $derived(outlookOf(run, view));
  const narration = $derived(
    finished ? 'The run is over. Its verdict is under Results.' : narrate(run, view),
  );
  // A run that ends while it is watched keeps its progress lines, or the page would jump.
  let watched = $state.raw(false);
  $effect(() => {
    if (!finished) watched = true;
  });
</script>

<section class="stack" aria-label="Progress">
  <dl>
    {#if searches(run.settings)}<div>
        <dt>{tested ? 'Winner on the test' : 'Best in the search'}</dt>
        <dd>
          {#if tested}
            <strong>{formatScore(tested.winner.accuracy.mean, tested.size)}</strong>
            <span>(#{tested.winner.entrant})</span>
          {:else if soFar.length > 0}
            <strong>{formatScore(meanScore(soFar), soFar.length)}</strong> <span>so far</span>
          {:else}
            <strong>{best ? formatScore(best.score, best.problems) : '–'}</strong>
            {#if start}<span>(start {formatScore(start.score, start.problems)})</span>{/if}
          {/if}
        </dd>
      </div>
      <div>
        <dt>Round</dt>
        <dd>
          <strong>{currentRound(view)}</strong> <span>of {lastRoundOf(run.settings)}</span>
        </dd>
      </div>
    {/if}
    <div>
      <dt>Tokens spent</dt>
      <dd>
        <strong>{view.estimated ? '≈' : ''}{formatTokens(tokensOf(view.fresh))}</strong>
        {#if stored > 0}
          <span>({formatTokens(stored)} more from stored replies)</span>
        {:else if reused > 0}
          <span>({formatTokens(reused)} saved by shared calls)</span>
        {/if}
      </dd>
    </div>
    <div>
      <dt>{finished ? 'Time taken' : 'Time left'}</dt>
      <dd>
        {#if finished}
          <strong>{formatDuration(run.activeMs)}</strong>
        {:else if outlook.leftMs === null}
          <strong>–</strong> <span>{silence ? 'waiting' : 'not measured yet'}</span>
        {:else}
          <strong>{formatTimeRange(outlook.leftMs)}</strong>
        {/if}
      </dd>
    </div>
  </dl>
  {#if run.status === 'running' && loading.now}
    <LoadingBar waiting="Loading" />
  {:else if !finished || watched}
    <progress aria-label="The whole run" value={finished ? 1 : outlook.fraction}></progress>
    {#if silence}
      <p class="wrong" role="status">{silence} Pause to change its address or concurrency.</p>
    {:else if run.status === 'running' || finished}
      <p title={narration}>{narration}</p>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
    margin-top: -0.5rem;
  }

  dl,
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2rem;
    align-items: baseline;
  }

  dl div {
    gap: 0 0.4rem;
  }

  dt,
  span {
    color: var(--muted);
    font-size: 0.875rem;
  }

  strong {
    font-weight: 650;
  }

  /* Of a fixed height, so that new words never push the page about. */
  p {
    --lines: 1;
    display: -webkit-box;
    height: calc(var(--lines) * 1lh);
    overflow: hidden;
    font-size: 0.9375rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }

  @container (max-width: 76rem) {
    section {
      margin-top: 0;
    }

    dl {
      display: grid;
      grid-template-columns: 1fr 0.7fr 1.3fr 1fr;
      gap: 0.35rem 1rem;
    }

    dl div {
      display: block;
    }

    dd {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    p {
      --lines: 2;
    }
  }

  @container (max-width: 48rem) {
    dl {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }

    p {
      --lines: 3;
    }
  }
</style>
