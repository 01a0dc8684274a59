<script lang="ts">
  import { clip } from '../../charts/labels';
  import { statusOf, titleOf } from './funnel';
  import { NODE_HEIGHT, type Placed } from './funnel-layout';

  interface Props {
    entry: Placed;
    width: number;
    /** In the lineage that is shown. */
    related: boolean;
    selected: boolean;
    /** The funnel's one stop for the Tab key. */
    stop: boolean;
    onselect: () => void;
    onopen: () => void;
  }
  let { entry, width, related, selected, stop, onselect, onopen }: Props = $props();

  const { name, operator, errors, kept, draft } = $derived(entry);
  const symbol = $derived(operator ? (kept ? '★ ' : errors.length > 0 ? '↻ ' : '') : '✗ ');
  const description = $derived([name, titleOf(draft), statusOf(entry)].filter(Boolean).join(', '));
</script>

{#if entry.heading}<text class="heading" x={entry.x} y={entry.y - 5} aria-hidden="true">
    {entry.heading}
  </text>{/if}
<!-- svelte-ignore a11y_click_events_have_key_events (the funnel handles the keys) -->
<g
  class={{ related, selected, kept, dropped: !operator }}
  transform="translate({entry.x} {entry.y})"
  role="option"
  aria-selected={selected}
  aria-label={description}
  tabindex={stop ? 0 : -1}
  data-key={entry.key}
  onfocus={onselect}
  onclick={() => (onselect(), onopen())}
>
  <title>{description}</title>
  <rect class="ring" x="-3" y="-3" width={width + 6} height={NODE_HEIGHT + 6} rx="8" />
  <rect class="box" {width} height={NODE_HEIGHT} rx="5" />
  <text x="7" y="15">{clip(symbol + name, width - 11)}</text>
</g>

<style>
  .box {
    fill: var(--panel);
    stroke: var(--rule);
  }

  text {
    fill: var(--muted);
    font-size: 11.5px;
  }

  .heading {
    font-size: 11px;
  }

  .related .box {
    fill: var(--selected);
    stroke: var(--violet);
  }

  .related text {
    fill: var(--ink);
  }

  .dropped .box {
    stroke: var(--orange);
    stroke-dasharray: 4 3;
  }

  .dropped text {
    fill: var(--orange);
  }

  g:hover .box {
    stroke: var(--ink);
  }

  .selected .box {
    fill: var(--violet);
    stroke: var(--violet);
  }

  .selected text {
    fill: var(--panel);
  }
</style>
