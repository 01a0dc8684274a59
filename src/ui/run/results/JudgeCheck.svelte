<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { keyOf } from '../../../core/log/event-key';
  import { accuracyOf } from '../../../core/statistics';
  import { scoreOf } from '../../../core/workflow/outcome';
  import Verbatim from '../../parts/Verbatim.svelte';
  import { readStored, store } from '../../state/stored';
  import { answerIn, type TestRow } from '../../trace/test-rows';
  import { formatPercent } from '../../wording/format';

  let { runId, rows }: { runId: string; rows: TestRow[] } = $props();

  const TO_MARK = 20;
  const MARKS = { Right: 1, 'Partly right': 0.5, Wrong: 0 };
  const place = $derived(`marks/${runId}`);
  let marks = $state.raw(
    z
      .record(z.string(), z.number())
      .catch({})
      .parse(readStored(untrack(() => place))),
  );
  const sample = $derived(
    rows
      .filter(({ rollouts: [{ outcome, pass }] }) => outcome.kind === 'scored' && pass === 0)
      .slice(0, TO_MARK),
  );
  const keyOfRow = ({ rollouts }: TestRow): string => keyOf(rollouts[0]);
  const marked = $derived(sample.filter((row) => keyOfRow(row) in marks));
  const next = $derived(sample.find((row) => !marked.includes(row)));
  const agreements = $derived(
    marked.map((row) => Number(marks[keyOfRow(row)] === scoreOf(row.rollouts[0].outcome))),
  );

  function keep(all: Record<string, number>): void {
    store(place, (marks = all));
  }
</script>

<h2>Check the judge</h2>
{#if next}
  <p class="note">
    Mark answer {marked.length + 1} of {sample.length} yourself. The judge’s verdict is not shown here.
  </p>
  {#each Object.entries( { Problem: next.input, Reference: next.expected, Answer: answerIn(next.rollouts[0]) } ) as [title, text] (title)}
    <h3 class="note">{title}</h3>
    <Verbatim {text} />
  {/each}
{/if}
<div class="row">
  {#each Object.entries(MARKS) as [title, mark] (title)}
    <button
      type="button"
      class="compact"
      aria-disabled={!next}
      onclick={() => next && keep({ ...marks, [keyOfRow(next)]: mark })}
    >
      {title}
    </button>
  {/each}
  <button
    type="button"
    class="quiet"
    aria-disabled={!marked[0]}
    onclick={() => keep(Object.fromEntries(Object.entries(marks).slice(0, -1)))}
  >
    Undo
  </button>
</div>
<p aria-live="polite">
  {#if !next && marked[0]}
    {const { low, high } = $derived(accuracyOf(agreements))}
    <strong>The judge agreed with you on {agreements.filter(Boolean).length} of {marked.length}</strong>
    ({formatPercent(low)} to {formatPercent(high)}). Where it often does not, sharpen the rubric or choose a
    stronger judge.
  {/if}
</p>
