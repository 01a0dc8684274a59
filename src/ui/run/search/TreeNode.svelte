<script lang="ts">
  import { meanScore } from '../../../core/log/scores';
  import { rolloutsOf, type Candidate, type RunView } from '../../../core/log/view';
  import { formatPercent, formatScore } from '../../wording/format';
  import { fateOf } from '../story/fate';
  import { baselineOf, linesOf, NODE_WIDTH as width } from './node-label';

  interface Props {
    view: RunView;
    candidate: Candidate;
    x: number;
    y: number;
    height: number;
    depth: number;
    /** How many rollouts a full score takes. */
    due: number;
    live: boolean;
    honour: 'Winner' | 'Leader' | null;
    /** Its chance of being the selected candidate's parent. */
    odds: number | undefined;
    selected: boolean;
    onselect: () => void;
    onopen: () => void;
  }
  let { view, candidate, x, y, height, depth, due, live, honour, odds, selected, onselect, onopen }: Props =
    $props();

  const { kind, label, reason } = $derived(fateOf(view, candidate, live));
  const { evaluation, proposal } = $derived(candidate);
  const done = $derived(rolloutsOf(view, 'search', candidate.id));
  const score = $derived.by(() => {
    if (evaluation) return formatScore(evaluation.score, evaluation.problems);
    return done[0] ? `${formatScore(meanScore(done), done.length)} so far` : '';
  });
  const bar = $derived(evaluation ? evaluation.score : Math.min(1, (done?.length ?? 0) / due));
  const description = $derived(
    [
      `#${candidate.id}`,
      score,
      honour,
      candidate.byHand && 'entered by hand',
      proposal?.change,
      label,
      reason,
    ]
      .filter(Boolean)
      .join(', '),
  );
  const failed = $derived(kind === 'refused' || kind === 'crashed');
</script>

<!-- svelte-ignore a11y_click_events_have_key_events (the tree handles the keys) -->
<g
  class={[kind, { selected, failed }]}
  transform="translate({x} {y})"
  role="treeitem"
  aria-level={depth + 1}
  aria-selected={selected}
  aria-label={description}
  tabindex={selected ? 0 : -1}
  data-key={candidate.id}
  onfocus={onselect}
  onclick={() => (onselect(), onopen())}
>
  <title>{description}</title>
  <rect class="ring" x="-3.5" y="-3.5" width={width + 7} height={height + 7} rx="10" />
  <rect class="box" {width} {height} rx="7" />
  <text class="name" x="10" y="18">
    #{candidate.id}{candidate.byHand ? ' ✎' : ''}{#if honour}<tspan class="honour" dx="6">
        ★{score.length < 8 && !candidate.byHand ? ` ${honour}` : ''}
      </tspan>{/if}
  </text>
  <text class="name" x={width - 10} y="18" text-anchor="end">{score}</text>
  {#each kind === 'scored' || kind === 'open' ? linesOf(proposal?.change ?? '') : [`${failed ? '✗ ' : ''}${label}`] as line, i (i)}
    <text class="change" x="10" y={baselineOf(i)}>{line}</text>
  {/each}
  {#if bar > 0}<rect class="bar" x="10" y={height - 7} width={(width - 20) * bar} height="2.5" rx="1" />{/if}
  {#if odds !== undefined}
    <rect class="odds" x={width - 16} y="-11" width="38" height="16" rx="8" />
    <text class="chance" x={width + 3} y="1" text-anchor="middle">{formatPercent(odds)}</text>
  {/if}
</g>

<style>
  .box {
    fill: var(--panel);
    stroke: var(--line);
  }

  g:hover .box {
    fill: var(--well);
  }

  g:not(.scored) .box {
    stroke-dasharray: 4 3;
  }

  .failed .box {
    stroke: var(--orange);
  }

  g.selected .box {
    fill: var(--selected);
    stroke: var(--violet);
    stroke-width: 2;
  }

  .name {
    font-size: 13px;
    font-weight: 650;
  }

  .honour {
    fill: var(--violet);
    font-size: 11px;
  }

  .change {
    fill: var(--muted);
    font-size: 11.5px;
  }

  .failed .change {
    fill: var(--orange);
  }

  .bar {
    fill: var(--line);
  }

  .scored .bar {
    fill: var(--blue);
  }

  .open .bar {
    fill: var(--teal);
  }

  .odds {
    fill: var(--panel);
    stroke: var(--violet);
  }

  .chance {
    fill: var(--violet);
    font-size: 10.5px;
    font-weight: 650;
  }
</style>
