<script lang="ts">
  import type { Run } from '../../core/log/run';
  import type { Candidate, RunView } from '../../core/log/view';
  import Later from '../parts/Later.svelte';

  interface Props {
    run: Run;
    view: RunView;
    candidate: Candidate;
    onentered?: (candidate: number) => void;
    /** Exporting it is what the screen advises. */
    advised?: boolean;
  }
  let { run, view, candidate, onentered, advised = false }: Props = $props();

  const ACTIONS = { try: 'Try it', predict: 'Run on a file', edit: 'Edit a copy', export: 'Export as code' };
  /** The candidate is fixed on opening, so that a live run cannot change it under the user's hands. */
  let open = $state.raw<{ action: string; candidate: number } | null>(null);
  const onclose = (): void => void (open = null);
</script>

{#if candidate.proposal}
  <div class="row" role="group" aria-label="Work with #{candidate.id}">
    {#each Object.entries(ACTIONS) as [action, title] (action)}
      <button
        type="button"
        class={['compact', { primary: advised && action === 'export' }]}
        onclick={() => (open = { action, candidate: candidate.id })}
      >
        {title}
      </button>
    {/each}
  </div>
{/if}

{#if open}
  {const given = $derived({ run, view, candidate: open?.candidate ?? 0, onclose })}
  {#if open.action === 'try'}
    <Later what="the trial" load={() => import('./TryDialog.svelte')} {given} />
  {:else if open.action === 'predict'}
    <Later what="the file reader" load={() => import('./PredictDialog.svelte')} {given} />
  {:else if open.action === 'edit'}
    <Later what="the editor" load={() => import('./EditDialog.svelte')} given={{ ...given, onentered }} />
  {:else}
    <Later what="the export" load={() => import('./ExportDialog.svelte')} {given} />
  {/if}
{/if}
