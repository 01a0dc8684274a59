<script lang="ts">
  import type { EventOf } from '../../../core/run/events';
  import { titleOf } from './funnel';

  let { drafts }: { drafts: readonly EventOf<'drafted'>[] } = $props();

  const all = $derived(
    drafts.flatMap((draft) => draft.reflections.map((reflection) => ({ ...reflection, at: titleOf(draft) }))),
  );
  const repairs = $derived(all.filter(({ repaired }) => repaired).length);
</script>

<h3>Reflection</h3>
<p class="note">
  Each operator is tried out in the sandbox. When it fails, the model sees the error and tries again.
  {#if all.length === 0 && drafts.length > 0}None has failed.{/if}
</p>
{#if all.length > 0}
  <details>
    <summary>{repairs} repaired, {all.length - repairs} dropped</summary>
    <ul class="stack">
      {#each all as { operator, errors, repaired, at }, i (i)}
        <li>
          <span class={repaired ? 'right' : 'wrong'}>{repaired ? '✓ Repaired' : '✗ Dropped'}</span>
          {operator ?? 'the whole reply'} ({at})
          {#each new Set(errors) as error (error)}<p class="note">{error}</p>{/each}
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  h3 {
    margin-bottom: -0.5rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }

  ul {
    gap: 0.5rem;
    padding: 0;
    font-size: 0.9375rem;
    list-style: none;
  }
</style>
