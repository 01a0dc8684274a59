<script lang="ts">
  import type { Rollout } from '../../../core/log/events';
  import type { Run } from '../../../core/log/run';
  import type { RunView } from '../../../core/log/view';
  import { clipped } from '../../../core/replies/text';
  import type { Standing } from '../../../core/results/result';
  import type { TaskBrief } from '../../../core/task';
  import { plural } from '../../../core/words';
  import { scoreOf } from '../../../core/workflow/outcome';
  import type { Table } from '../../parts/csv';
  import CsvButton from '../../parts/CsvButton.svelte';
  import Pager from '../../parts/Pager.svelte';
  import SelectField from '../../parts/SelectField.svelte';
  import { endOf, ENDS, markOf, nameOfEntrant, nameOfProblem, type End } from '../../trace/marks';
  import RolloutDialog from '../../trace/RolloutDialog.svelte';
  import { answerIn, filtered, type Filter, type TestRow } from '../../trace/test-rows';

  interface Props {
    run: Run;
    view: RunView;
    rows: TestRow[];
    /** The winner, then the controls. */
    standings: Standing[];
    task?: TaskBrief;
  }
  let { run, view, rows, standings, task }: Props = $props();

  const TITLE = 'The test problems';
  const PAGE_ROWS = 10;
  const [INPUT_CHARS, ANSWER_CHARS] = [220, 120];
  let filter = $state.raw<Filter>({ show: 'all' });
  let page = $state.raw(0);
  let opened = $state.raw<{ rollout: Rollout; column: number } | null>(null);

  const names = $derived(
    standings.map(({ entrant, title }) => (title.startsWith('Your ') ? title : nameOfEntrant(entrant))),
  );
  const shown = $derived(filtered(rows, filter, task?.fields));
  const ends = $derived(
    (Object.keys(ENDS) as End[]).filter((end) =>
      rows.some(({ rollouts }) => endOf(rollouts[0].outcome) === end),
    ),
  );
  const kinds = $derived([
    { value: 'all' as const, title: 'Every row' },
    { value: 'mistakes' as const, title: 'The winner’s mistakes' },
    ...(names[1] ? [{ value: 'regressions' as const, title: `Regressions only, against ${names[1]}` }] : []),
    ...ends.map((value) => ({ value, title: `Only: ${ENDS[value].toLowerCase()}` })),
  ]);
  const labels = $derived(task?.labels ? [...new Set(rows.map(({ expected }) => expected))].sort() : []);

  function narrow(change: Partial<Filter>): void {
    [filter, page] = [{ ...filter, ...change }, 0];
  }

  const table = (): Table => ({
    columns: [
      'Problem',
      'Pass',
      'Input',
      'Expected',
      ...names.flatMap((name) => [`Answer of ${name}`, `Score of ${name}`]),
      'How the winner ended',
      'Its confidence',
    ],
    rows: shown.map(({ input, expected, rollouts }) => [
      ...[rollouts[0].problem + 1, rollouts[0].pass + 1, input, expected],
      ...rollouts.flatMap((one) => [answerIn(one), one ? scoreOf(one.outcome) : null]),
      ...[ENDS[endOf(rollouts[0].outcome)], rollouts[0].certainty?.confidence ?? null],
    ]),
  });
</script>

<div class="row spread">
  <h2>{TITLE}</h2>
  <CsvButton title={TITLE} {table} />
</div>
<div class="fields" style:--field="14rem">
  <SelectField label="Show" options={kinds} value={filter.show} onchange={(show) => narrow({ show })} />
  {#if labels.length > 0}
    <SelectField
      label="Expected label"
      options={[{ value: null, title: 'Any' }, ...labels.map((value) => ({ value, title: value }))]}
      value={filter.label ?? null}
      onchange={(label) => narrow({ label: label ?? undefined })}
    />
  {/if}
  {#if task?.fields}
    <SelectField
      label="Wrong in the field"
      options={[
        { value: null, title: 'Any, or none' },
        ...task.fields.map(({ name }, value) => ({ value, title: name })),
      ]}
      value={filter.field ?? null}
      onchange={(field) => narrow({ field: field ?? undefined })}
    />
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
<div class="scroller" role="group" aria-label={TITLE} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each ['Input', 'Expected', ...names] as name, i (i)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each shown.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS) as { input, expected, rollouts } (rollouts[0])}
        <tr>
          <th scope="row">{clipped(input, INPUT_CHARS) || nameOfProblem(rollouts[0])}</th>
          <td>{clipped(expected, ANSWER_CHARS)}</td>
          {#each rollouts as rollout, column (column)}
            <td>
              {#if rollout}
                {const mark = $derived(markOf(rollout.outcome))}
                <button
                  type="button"
                  class="quiet"
                  aria-label="{nameOfProblem(rollout)}, {names[column]}: {mark.words}"
                  onclick={() => (opened = { rollout, column })}
                >
                  <span class={mark.tone}>{mark.symbol}</span>
                  {clipped(answerIn(rollout), ANSWER_CHARS)}
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="row spread">
  <p class="note">{plural(shown.length, 'row')}. Pick an answer to see its calls.</p>
  <Pager of="test problems" total={shown.length} size={PAGE_ROWS} bind:page />
</div>
{#if opened}
  {const column = $derived(opened?.column ?? 0)}
  <RolloutDialog
    {run}
    {view}
    first={opened.rollout}
    among={shown.map(({ rollouts }) => rollouts[column])}
    onclose={() => (opened = null)}
  />
{/if}

<style>
  .scroller {
    overflow-x: auto;
    font-size: 0.875rem;
  }

  th,
  td {
    min-width: 6rem;
    padding: 0.3rem 0.5rem;
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }

  th:first-child {
    width: 30%;
    min-width: 14rem;
    padding-left: 0;
  }

  tbody th {
    font-weight: 400;
  }

  button {
    display: block;
    height: auto;
    min-height: 1.5rem;
    padding: 0.1rem 0;
    color: var(--ink);
    font: inherit;
    text-align: left;
    white-space: normal;
  }
</style>
