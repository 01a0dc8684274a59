<script lang="ts" module>
  import { ImportForm } from './import-form.svelte';

  /** It outlives the dialog, so that a stray Escape loses nothing. */
  let unfinished = new ImportForm();
</script>

<script lang="ts">
  import { Attempt } from '../attempt.svelte';
  import { formatCount } from '../format';
  import { getPage } from '../page';
  import Failure from '../parts/Failure.svelte';
  import Modal from '../parts/Modal.svelte';
  import ChooseSource from './ChooseSource.svelte';
  import ColumnFields from './ColumnFields.svelte';
  import Findings from './Findings.svelte';
  import Preview from './Preview.svelte';
  import SourceLine from './SourceLine.svelte';
  import TaskFields from './TaskFields.svelte';

  let { onimported, onclose }: { onimported: (id: string) => Promise<void>; onclose: () => void } = $props();

  const { service, announce } = getPage();
  const form = unfinished;
  const { source, table, choices, rows } = $derived(form);
  const keeping = new Attempt();
  const split = $derived(form.split && 'test' in form.split && !form.unreadable ? form.split : null);
  let body: HTMLElement;

  // Each step removes the button that led to it, and the focus with it.
  $effect(() => {
    void [form.table, form.split];
    if (document.activeElement === document.body) body.focus({ preventScroll: true });
  });

  async function keep(): Promise<void> {
    const { id, name } = await service.keepDataset(form.dataset());
    await onimported(id);
    unfinished = new ImportForm();
    announce(`${name} was imported, and is now the task.`);
    body.closest('dialog')?.close();
  }

  /** Anywhere on the page, since a file that missed would replace it. Dragged text is left to the fields. */
  function receive(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void form.open(file);
  }
</script>

<svelte:window ondragover={receive} ondrop={receive} />

<Modal title="Import your own data" wide {onclose}>
  <div class="stack body" tabindex="-1" bind:this={body}>
    {#if source !== null && table && choices}
      <SourceLine {form} {source} {table} />
      <ColumnFields {form} {table} columns={choices.columns} />
      <Preview {table} columns={choices.columns} examples={rows && 'examples' in rows ? rows.examples : []} />
      <TaskFields {form} {choices} />
      <Findings {form} />
      <Failure of={keeping} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={!split}
          aria-disabled={keeping.busy}
          onclick={() => keeping.run(keep)}
        >
          Use this data
        </button>
        {#if split}
          <p class="note">
            {formatCount(split.validation.length)} problems to search on, and {formatCount(split.test.length)} to
            test on
          </p>
        {/if}
      </div>
    {:else}
      <ChooseSource {form} />
    {/if}
  </div>
</Modal>

<style>
  .body {
    outline: none;
  }

  .row {
    column-gap: 0.75rem;
  }
</style>
