<script lang="ts">
  import type { Rollout } from '../../core/log/events';
  import { rolloutsOf } from '../../core/log/view';
  import { clipped } from '../../core/replies/text';
  import { winnersApart, type Apart, type Tested } from '../../core/results/between-runs';
  import type { Table } from '../parts/csv';
  import CsvButton from '../parts/CsvButton.svelte';
  import DataTable from '../parts/DataTable.svelte';
  import { getPage } from '../state/page';
  import { answerIn, problemsOf } from '../trace/test-rows';

  let { first, second, letter }: { first: Tested; second: Tested; letter: string } = $props();

  const CELL_CHARS = 200;
  const { service } = getPage();
  const apart = $derived(winnersApart(first, second));
  const title = $derived(`Rows that changed from A to ${letter}`);

  function firstPasses({ view }: Tested): Map<number, Rollout> {
    const rollouts = rolloutsOf(view, 'test', view.chosen?.winner ?? 0).filter(({ pass }) => pass === 0);
    return new Map(rollouts.map((one) => [one.problem, one]));
  }

  async function tableOf({ changed }: Apart): Promise<Table> {
    const [earlier, later] = [firstPasses(first), firstPasses(second)];
    const worstFirst = changed
      .filter(({ problem }) => later.has(problem))
      .sort((a, b) => a.after - a.before - (b.after - b.before));
    const problems = await problemsOf(
      service,
      second.run.id,
      worstFirst.flatMap(({ problem }) => later.get(problem) ?? []),
    );
    return {
      columns: ['Change', 'Input', 'Expected', 'Answer in A', `Answer in ${letter}`],
      rows: worstFirst.map(({ problem, before, after }, i) => [
        ...[after > before ? 'Better' : 'Worse', problems[i]?.input ?? '', problems[i]?.expected ?? ''],
        ...[answerIn(earlier.get(problem)), answerIn(later.get(problem))],
      ]),
    };
  }
</script>

{#if apart?.changed[0]}
  {#await tableOf(apart) then table}
    <section class="panel stack">
      <div class="row spread">
        <h2 class="minor">{title}</h2>
        <CsvButton {title} table={() => table} />
      </div>
      <DataTable
        {title}
        table={{
          ...table,
          rows: table.rows.map((row) => row.map((cell) => clipped(String(cell), CELL_CHARS))),
        }}
        pageRows={10}
      />
    </section>
  {:catch}
    <p class="note">The rows that changed could not be read. Reload the page to try again.</p>
  {/await}
{/if}
