<script lang="ts">
  import { messageOf } from '../../../core/fault';
  import { plural } from '../../../core/words';
  import { checkRunFile } from '../../../storage/run-file/check';
  import FileButton from '../../parts/FileButton.svelte';
  import Notice from '../../parts/Notice.svelte';
  import { getPage } from '../../state/page';
  import { LAB_LINK } from '../../state/route';
  import { classResultOf, groupsOf, type ClassResult, type Entry } from './class-results';
  import ClassGroup from './ClassGroup.svelte';
  import { isAnother, linkedPlot, linkPlot, storedPlot, storePlot } from './kept-plot';

  const { announce } = getPage();
  let refusals = $state.raw<string[]>([]);
  let stored = $state.raw(storedPlot());
  let results = $state.raw(firstPlot());
  let dragging = $state.raw(false);
  let plots: HTMLElement;
  const groups = $derived(groupsOf(results));
  const onlyLinked = $derived(isAnother(stored, results));

  $effect(() => linkPlot(results));

  function firstPlot(): ClassResult[] {
    try {
      return linkedPlot() ?? stored;
    } catch {
      refusals = [
        'The plot in this link cannot be read. The link may have been cut short: copy all of it again.',
      ];
      return stored;
    }
  }

  function keep(plot: ClassResult[]): void {
    storePlot(plot);
    stored = storedPlot();
  }

  function change(to: ClassResult[]): void {
    // Another tab may have stored a plot since this one was opened.
    stored = storedPlot();
    if (!onlyLinked) keep(to);
    results = to;
    announce(`The plot has ${plural(to.length, 'file')}.`);
  }

  async function add(files: readonly File[]): Promise<void> {
    refusals = [];
    for (const file of files) {
      try {
        const result = classResultOf(await checkRunFile(file), file.name);
        change([...results, result]);
      } catch (error) {
        refusals = [...refusals, `${file.name}: ${messageOf(error)}`];
      }
    }
  }

  function remove({ place }: Entry): void {
    change(results.toSpliced(place, 1));
    plots.focus({ preventScroll: true });
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    dragging = true;
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    dragging = false;
    void add([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:head><title>For teachers · A2Flow Lab</title></svelte:head>
<svelte:window ondragover={hover} ondragleave={() => (dragging = false)} ondrop={drop} />

<div class="stack">
  <h1>For teachers</h1>
  <section bind:this={plots} class="stack landing" aria-label="The class’s runs" tabindex="-1">
    <div class={['panel stack', { dragging, empty: results.length === 0 }]}>
      {#if results.length === 0}
        <h2>Drop the class’s run files here</h2>
        <p>Each student presses “Export the run” on a finished run. Nothing is sent anywhere.</p>
        <FileButton label="Choose run files" accept=".gz,.json" multiple onpick={add} />
      {:else}
        <div class="row">
          <FileButton label="Add run files" accept=".gz,.json" multiple onpick={add} />
          <button type="button" onclick={() => ((refusals = []), change([]))}>Clear the plot</button>
          {#if !onlyLinked}
            <span class="note">
              The names and scores are kept in this browser, and in this page’s address.
            </span>
          {/if}
        </div>
      {/if}
    </div>
    {#if onlyLinked}
      <Notice kind="caution">
        <p>
          This browser holds another plot, of {plural(stored.length, 'file')}. Changes here are kept only in
          this page’s address.
        </p>
        <div class="row">
          <button type="button" onclick={() => ((results = stored = storedPlot()), plots.focus())}>
            Show that plot
          </button>
          <button type="button" onclick={() => (keep(results), plots.focus())}>
            Replace it with this one
          </button>
        </div>
      </Notice>
    {/if}
    {#if refusals.length > 0}
      <Notice>
        {#each refusals as refusal, i (i)}<p>{refusal}</p>{/each}
      </Notice>
    {/if}
    {#if groups.length > 1}
      <Notice kind="caution">
        <p>
          These runs were not all scored on the same problems with the same model and method, so they stand in
          {groups.length} plots. Runs from one class link share a plot.
        </p>
      </Notice>
    {/if}
    {#each groups as entries (JSON.stringify(entries[0]?.kind))}<ClassGroup
        {entries}
        onremove={remove}
      />{/each}
  </section>
  <div class="fields" style:--field="17rem">
    <section class="panel stack">
      <h2>A link for the class</h2>
      <p>
        Choose the settings in <a href={LAB_LINK}>the lab</a>, then open “Share these settings” under Start.
        Everyone gets the same problems and a search seed of their own. No link holds a key.
      </p>
    </section>
    <section class="panel stack">
      <h2>A link to a lesson</h2>
      <p>
        Open “Teacher’s notes” at any step of a lesson. Its link opens that step, and can hide the notes and
        the other lessons.
      </p>
    </section>
    <section class="panel stack">
      <h2>Present mode</h2>
      <p>
        Present, at the top, makes the type large. A clicker, or Page Down and Page Up, then goes through a
        lesson or steps a run. Escape ends it.
      </p>
    </section>
  </div>
</div>

<style>
  .dragging {
    border-color: var(--violet);
    background: var(--selected);
  }

  .fields {
    align-items: stretch;
  }
</style>
