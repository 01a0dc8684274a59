<script lang="ts" module>
  import { formatCount } from '../../core/words';
  import { Attempt } from '../state/attempt.svelte';
  import { getPage } from '../state/page';
  import { ImportForm } from './import-form.svelte';

  /** It outlives the dialog, so that a stray Escape loses nothing. */
  let unfinished: ImportForm | undefined;
</script>

<script lang="ts">
  import Failure from '../parts/Failure.svelte';
  import Modal from '../parts/Modal.svelte';
  import ChooseSource from './ChooseSource.svelte';
  import ColumnFields from './ColumnFields.svelte';
  import Findings from './Findings.svelte';
  import Preview from './Preview.svelte';
  import SourceLine from './SourceLine.svelte';
  import SplitFields from './SplitFields.svelte';
  import TaskFields from './TaskFields.svelte';

  let { onimported, onclose }: { onimported: (id: string) => Promise<void>; onclose: () => void } = $props();

  const { service, announce } = getPage();
  const form = (unfinished ??= new ImportForm(service));
  const { source, review } = $derived(form);
  const keeping = new Attempt();
  const sizes = $derived(review?.outcome.kind === 'ready' && !form.unreadable ? review.outcome.sizes : null);
  let body: HTMLElement;

  // Each step removes the button that led to it, and the focus with it.
  $effect(() => {
    void form.review;
    if (document.activeElement === document.body) body.focus({ preventScroll: true });
  });

  async function keep(): Promise<void> {
    const { id, name } = await form.keep();
    await onimported(id);
    unfinished = undefined;
    announce(`${name} was imported, and is now the task.`);
    body.closest('dialog')?.close();
  }

  /** Anywhere on the page, since a file that missed would replace it. Dragged text is left to the fields. */
  function receive(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) form.open(file);
  }
</script>

<svelte:window ondragover={receive} ondrop={receive} />

<Modal title="Import your own data" wide {onclose}>
  <div class="stack landing" tabindex="-1" bind:this={body}>
    {#if source !== null && review}
      <SourceLine {form} {source} {review} />
      <ColumnFields {form} {review} />
      <Preview table={review.table} columns={review.choices.columns} examples={review.examples} />
      <TaskFields {form} {review} />
      <SplitFields {form} {review} />
      <Findings {form} />
      <Failure of={keeping} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={!sizes}
          aria-disabled={keeping.busy}
          onclick={() => keeping.run(keep)}
        >
          Use this data
        </button>
        {#if form.busy || keeping.busy}
          <p class="note">Reading the rows…</p>
        {:else if sizes}
          <p class="note">
            {formatCount(sizes.validation)} problems to search on, and {formatCount(sizes.test)} to test on
          </p>
        {/if}
      </div>
    {:else}
      <ChooseSource {form} />
    {/if}
  </div>
</Modal>

<style>
  .row {
    column-gap: 0.75rem;
  }
</style>
