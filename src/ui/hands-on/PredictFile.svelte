<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Run } from '../../core/log/run';
  import { clipped } from '../../core/replies/text';
  import type { Cost } from '../../core/settings/cost';
  import { formatCount, plural } from '../../core/words';
  import type { Reading } from '../../files/tables/table';
  import Calling from '../calling/Calling.svelte';
  import FurtherInputs from '../data/FurtherInputs.svelte';
  import ReadingFields from '../data/ReadingFields.svelte';
  import { downloadCsv } from '../parts/csv';
  import DataTable from '../parts/DataTable.svelte';
  import Failure from '../parts/Failure.svelte';
  import LoadingBar from '../parts/LoadingBar.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { knownTask } from '../state/own-tasks.svelte';
  import { getPage } from '../state/page';
  import PredictCost from './PredictCost.svelte';
  import type { Predictions } from './predictions.svelte';

  interface Props {
    run: Run;
    candidate: number;
    predictions: Predictions;
    /** Of one problem in the search, if it was scored. */
    cost?: Cost;
    onreread: (reading: Reading) => void;
  }
  let { run, candidate, predictions, cost, onreread }: Props = $props();

  const PREVIEW_ROWS = 5;
  const PREVIEW_CHARS = 140;
  const { service, keys, announce, loading } = getPage();
  const [working, saving] = [new Attempt(), new Attempt()];
  let tokens = $state.raw<number>();
  let stopper = new AbortController();
  onDestroy(() => stopper.abort());

  const { table, columns, inputs, total, left } = $derived(predictions);
  const choices = $derived(table.header.map((title, value) => ({ title, value })));
  const preview = $derived({
    columns: ['Row', 'Problem', 'Prediction'],
    rows: table.rows.slice(0, PREVIEW_ROWS).map(({ number }, i) => {
      const made = predictions.of(i);
      const shown = [inputs[i], made?.answer ?? made?.trouble];
      return [number, ...shown.map((text) => (text ? clipped(text, PREVIEW_CHARS) : null))];
    }),
  });

  async function predict(): Promise<void> {
    stopper = new AbortController();
    const plan = {
      runId: run.id,
      edit: { parent: candidate },
      keys: keys.all(),
      signal: stopper.signal,
      tokens,
    };
    await predictions.make(service, plan, knownTask(run.settings.task)?.columns);
    announce('Every row has been run. The predictions are ready to download.');
  }

  function press(): void {
    if (working.busy) stopper.abort();
    else if (left > 0) void working.run(predict);
  }

  function save(): void {
    const title = `${predictions.name.replace(/\.\w+$/, '')} predictions`;
    if (left < total) void saving.run(() => downloadCsv(title, predictions.sheet()));
  }
</script>

<fieldset class="fields" disabled={working.busy}>
  <SelectField
    label="The problem is in"
    options={choices}
    value={columns.input}
    onchange={(input) => predictions.choose({ input })}
  />
  <SelectField
    label="Its context is in"
    options={[{ title: 'No column', value: null }, ...choices]}
    value={columns.context}
    onchange={(context) => predictions.choose({ context })}
  />
  <ReadingFields {table} reading={predictions.reading} onchange={onreread} />
</fieldset>
<fieldset disabled={working.busy}>
  <FurtherInputs header={table.header} {columns} onchange={(more) => predictions.choose({ more })} />
</fieldset>
{#each table.notes as note (note)}<p class="note">{note}</p>{/each}
<DataTable title="The first rows" table={preview} />
<div class="stack" style:--gap="0.35rem">
  <progress aria-label="Problems done" max={Math.max(1, total)} value={total - left}></progress>
  <p class="note">
    {formatCount(total - left)} of {plural(total, 'problem')} done{total < inputs.length
      ? `, from ${plural(inputs.length, 'row')}: the others are empty or repeats`
      : ''}.
    {#if left < total}Download the predictions before you leave or reload the page.{/if}
  </p>
  {#if left > 0}<PredictCost {run} {candidate} {predictions} {cost} bind:cap={tokens} />{/if}
</div>
{#if working.busy && loading.now}<LoadingBar waiting="Loading" />{/if}
<div class="row">
  <button
    type="button"
    class={{ primary: left > 0 && !working.busy }}
    aria-disabled={left === 0}
    onclick={press}
  >
    {working.busy ? 'Stop' : left < total && left > 0 ? 'Go on' : 'Predict'}
  </button>
  <button type="button" class={{ primary: left === 0 }} aria-disabled={left === total} onclick={save}>
    Download CSV
  </button>
</div>
<Failure of={working} />
<Failure of={saving} />
<Calling {run} alone />
