<script lang="ts">
  import type { Summary } from '../../core/run/summary';
  import { formatDate, formatScore } from '../format';
  import { taskName } from '../names';
  import StatusBadge from '../parts/StatusBadge.svelte';
  import { linkToRun } from '../route';

  let { summary, onexport, ondelete }: { summary: Summary; onexport: () => void; ondelete: () => void } =
    $props();

  const { best, test } = $derived(summary);
  const id = $props.id();
</script>

<li>
  <div {id}>
    <p class="row">
      <a href={linkToRun(summary.id)}>{taskName(summary.task)} with {summary.model}</a>
      <StatusBadge status={summary.status} />
    </p>
    <p class="note">{formatDate(summary.createdAt)} · {summary.preset}</p>
  </div>
  <div>
    {#if test && best?.test !== undefined}
      <p><strong>{formatScore(best.test, test.size)}</strong> unseen problems</p>
      <p class="note">
        step by step {formatScore(test.cot, test.size)} · vote {formatScore(test.vote, test.size)}
      </p>
    {:else}
      <p>No result yet</p>
      <p class="note">{summary.progress}</p>
    {/if}
  </div>
  <div class="row">
    <button type="button" class="compact" aria-describedby={id} onclick={onexport}>Export</button>
    <button type="button" class="compact" aria-describedby={id} onclick={ondelete}>Delete</button>
  </div>
</li>

<style>
  li {
    display: grid;
    gap: 0.5rem 1.5rem;
    align-items: center;
    padding-block: 0.85rem;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--rule);
  }

  a {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  @media (min-width: 48rem) {
    li {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) auto;
    }
  }
</style>
