<script lang="ts">
  import type { Rollout } from '../../../core/run/events';
  import { arrowKeys } from '../arrow-keys';
  import { markOf, slotsOf } from '../marks';
  import TraceDialog from './TraceDialog.svelte';

  interface Props {
    runId: string;
    /** Whose marks these are, such as "#4". */
    of: string;
    rollouts: readonly Rollout[];
    size: number;
    passes: number;
  }
  let { runId, of, rollouts, size, passes }: Props = $props();

  let opened = $state.raw<Rollout | null>(null);
  let focused = $state.raw<number | null>(null);
  const slots = $derived(slotsOf(rollouts, size, passes));
  /** The group is one stop for the Tab key. */
  const stop = $derived(focused ?? slots.findIndex(Boolean));

  function nameOf({ problem, pass }: Rollout): string {
    return `Problem ${problem + 1}${passes > 1 ? `, pass ${pass + 1}` : ''}`;
  }
</script>

<div role="toolbar" aria-label="Problems of {of}" {@attach arrowKeys}>
  {#each slots as rollout, i (i)}
    {#if rollout}
      {const { symbol, tone, words } = $derived(markOf(rollout.outcome))}
      <button
        type="button"
        class={tone}
        title="{nameOf(rollout)}: {words}"
        aria-label="{nameOf(rollout)}: {words}"
        tabindex={i === stop ? 0 : -1}
        onfocus={() => (focused = i)}
        onclick={() => (opened = rollout)}
      >
        {symbol}
      </button>
    {:else}
      <span aria-hidden="true">·</span>
    {/if}
  {/each}
</div>
{#if opened}
  <TraceDialog {runId} event={opened} title="{nameOf(opened)}, {of}" onclose={() => (opened = null)} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, 1.625rem);
    grid-auto-rows: 1.625rem;
    gap: 3px;
    max-height: 11.5rem;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }

  button {
    min-height: 0;
    padding: 0;
    border-color: transparent;
    border-radius: 4px;
    background: color-mix(in srgb, currentColor 10%, var(--panel));
    font-size: 0.875rem;
  }

  button:hover {
    border-color: currentColor;
  }

  span {
    color: var(--muted);
    text-align: center;
  }
</style>
