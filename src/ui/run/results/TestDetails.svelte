<script lang="ts">
  import { untrack } from 'svelte';
  import type { Run } from '../../../core/log/run';
  import type { RunView } from '../../../core/log/view';
  import type { Result } from '../../../core/results/result';
  import { mean } from '../../../core/statistics';
  import type { Field } from '../../../core/task';
  import { percentCell, type Table } from '../../parts/csv';
  import CsvButton from '../../parts/CsvButton.svelte';
  import DataTable from '../../parts/DataTable.svelte';
  import Notice from '../../parts/Notice.svelte';
  import { knownTask } from '../../state/own-tasks.svelte';
  import { getPage } from '../../state/page';
  import { fieldMarksOf, testRowsOf, type TestRow } from '../../trace/test-rows';
  import JudgeCheck from './JudgeCheck.svelte';
  import Mistakes from './Mistakes.svelte';

  /** It reads the test once, so a new result needs a new one. */
  let { run, view, result }: { run: Run; view: RunView; result: Result } = $props();

  const { service } = getPage();
  const standings = untrack(() => [result.winner, ...result.controls]);
  const reading = untrack(() =>
    testRowsOf(
      service,
      run.id,
      view,
      standings.map(({ entrant }) => entrant),
    ),
  );
  const task = $derived(knownTask(run.settings.task));

  function byField(fields: readonly Field[], rows: readonly TestRow[]): Table {
    const marks = standings.map((_, entrant) => rows.map((row) => fieldMarksOf(fields, row, entrant)));
    const shareOf = (isRight: (ofRow: boolean[]) => unknown) =>
      marks.map((all) => percentCell(mean(all.map((ofRow) => Number(isRight(ofRow))))));
    return {
      columns: ['Field', ...standings.map(({ title }) => `${title} (%)`)],
      rows: [
        ...fields.map(({ name }, place) => [name, ...shareOf((ofRow) => ofRow[place])]),
        ['All of them at once', ...shareOf((ofRow) => ofRow.every(Boolean))],
      ],
    };
  }
</script>

{#await reading}
  <p class="note">Reading the test…</p>
{:then rows}
  {#if task?.fields}
    {const table = $derived(byField(task?.fields ?? [], rows))}
    <section class="panel stack">
      <div class="row spread">
        <h2>By field</h2>
        <CsvButton title="Scores by field" table={() => table} />
      </div>
      <DataTable title="Scores by field" {table} />
    </section>
  {/if}
  {#if run.settings.judge}<section class="panel stack"><JudgeCheck runId={run.id} {rows} /></section>{/if}
  <section class="panel stack"><Mistakes {run} {view} {rows} {standings} {task} /></section>
{:catch}
  <Notice kind="caution"><p>The test’s traces could not be read. Reload the page to try again.</p></Notice>
{/await}

<style>
  section {
    gap: 0.6rem;
    padding-block: 0.75rem 1rem;
  }

  section :global(h2) {
    font-size: 1rem;
  }
</style>
