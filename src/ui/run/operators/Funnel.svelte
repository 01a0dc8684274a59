<script lang="ts">
  import type { RunView } from '../../../core/run/view';
  import TraceButton from '../trace/TraceButton.svelte';
  import { funnelOf, titleOf } from './funnel';

  let { runId, view }: { runId: string; view: RunView } = $props();

  const levels = $derived(funnelOf(view));
  const widest = $derived(Math.max(1, ...levels.flatMap(({ counts }) => counts)));
</script>

{#each levels as { stage, title, about, drafts, counts } (stage)}
  <details>
    <summary>
      <strong>{title}</strong>
      <span class="count">{counts.join(', ') || '–'} <span class="unseen">operators.</span></span>
      <span class="note about">{about}</span>
      <span class="bar" style:width="{(100 * Math.max(0, ...counts)) / widest}%"></span>
    </summary>
    <ul class="stack">
      {#each drafts as draft (draft.step)}
        <li>
          <TraceButton {runId} event={draft} title={titleOf(draft)} label={titleOf(draft)} />
          <span class="note">{draft.operators.map(({ name }) => name).join(', ') || 'Nothing usable'}</span>
        </li>
      {:else}
        <li class="note">
          {view.operators || view.searchEnded ? 'This stage did not run.' : 'This stage has not begun.'}
        </li>
      {/each}
    </ul>
  </details>
{/each}

<style>
  summary {
    position: relative;
  }

  strong {
    font-weight: 600;
  }

  .count {
    float: right;
    font-weight: 650;
  }

  .about,
  .bar {
    display: block;
  }

  .bar {
    height: 0.375rem;
    margin-top: 0.2rem;
    border-radius: 1rem;
    background: var(--violet);
  }

  ul {
    gap: 0.35rem;
    padding: 0;
  }

  li:not(.note) {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 0.6rem;
    align-items: baseline;
  }

  li {
    list-style: none;
  }
</style>
