<script lang="ts">
  import { untrack } from 'svelte';
  import type { Summary } from '../../core/summary/summary';
  import { isOwnTask } from '../../tasks/own/id';
  import StatusBadge from '../parts/StatusBadge.svelte';
  import { getPage } from '../state/page';
  import { linkToRun } from '../state/route';
  import { formatBytes, formatDate, formatScore } from '../wording/format';
  import { titleOf, usualTitle } from './titles';

  interface Props {
    summary: Summary;
    /** Whether it is ticked for comparison. Undefined when there is no other run to compare it with. */
    picked?: boolean;
    onpick: (picked: boolean) => void;
    onrename: () => void;
    onexport: () => void;
    ondelete: () => void;
  }
  let { summary, picked, onpick, onrename, onexport, ondelete }: Props = $props();

  const { best, test } = $derived(summary);
  const id = $props.id();
  const { service } = getPage();
  const size = untrack(() => service.bytesOf(summary.id)).then(
    (bytes) => ` · about ${formatBytes(bytes)} uncompressed`,
    () => '',
  );
</script>

<li>
  <div class="title">
    {#if picked !== undefined}
      <input
        type="checkbox"
        aria-label="Compare {titleOf(summary)}"
        bind:checked={() => picked === true, onpick}
      />
    {/if}
    <div {id}>
      <p class="row">
        <a href={linkToRun(summary.id)}>{titleOf(summary)}</a>
        <StatusBadge status={summary.status} />
      </p>
      <p class="note">
        {#if summary.name}{usualTitle(summary)} ·{/if}
        {summary.method} · {formatDate(summary.createdAt)} · {summary.preset}{#await size then text}{text}{/await}
      </p>
    </div>
  </div>
  <div>
    {#if test && best?.test !== undefined}
      <p>
        <strong>{formatScore(best.test, test.size)}</strong>
        {test.seen ? 'on a test already seen' : 'unseen problems'}
      </p>
      {#if test.cot !== undefined && test.vote !== undefined}
        <p class="note">
          step by step {formatScore(test.cot, test.size)} · vote {formatScore(test.vote, test.size)}
        </p>
      {/if}
    {:else}
      <p>No result yet</p>
      <p class="note">{summary.progress}</p>
    {/if}
  </div>
  <div class="row">
    <button type="button" class="compact" aria-describedby={id} onclick={onrename}>Rename</button>
    <button type="button" class="compact" aria-describedby={id} onclick={onexport}>
      {isOwnTask(summary.task) ? 'Export with its data' : 'Export'}
    </button>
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

  .title {
    display: flex;
    gap: 0.85rem;
    overflow-wrap: anywhere;
  }

  input {
    margin-top: 0.17rem;
  }

  a {
    font-weight: 600;
  }

  @media (min-width: 48rem) {
    li {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) auto;
    }
  }
</style>
