<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Run } from '../../core/log/run';
  import type { Solution } from '../../core/rollout/solve-alone';
  import type { Edit } from '../../lab/api';
  import { solveEach } from '../../lab/page/trial';
  import Calling from '../calling/Calling.svelte';
  import Failure from '../parts/Failure.svelte';
  import LoadingBar from '../parts/LoadingBar.svelte';
  import TextArea from '../parts/TextArea.svelte';
  import Verbatim from '../parts/Verbatim.svelte';
  import { Attempt } from '../state/attempt.svelte';
  import { knownTask } from '../state/own-tasks.svelte';
  import { getPage } from '../state/page';
  import TraceSteps from '../trace/TraceSteps.svelte';
  import { formatPercent } from '../wording/format';
  import UnlessGame from './UnlessGame.svelte';

  let { run, edit, onerror }: { run: Run; edit: Edit; onerror?: (error: unknown) => void } = $props();

  const { service, keys, announce } = getPage();
  const trying = new Attempt();
  const task = $derived(knownTask(run.settings.task));
  let input = $state.raw('');
  /** A prompt may place each column by itself, so a task that has several is asked for them by name. */
  const columns = $derived(
    (run.settings.prompt ?? run.settings.startFrom) ? (task?.columns?.[1] ? task.columns : []) : [],
  );
  const cells = $state<Record<string, string>>({});
  let solution = $state.raw<Solution | null>(null);
  let stopper = new AbortController();
  onDestroy(() => stopper.abort());

  async function solve(): Promise<void> {
    const problem = columns[0]
      ? Object.fromEntries(columns.map((name) => [name, cells[name] ?? '']))
      : input.trim();
    if (!problem) throw new Error('There is no problem to solve. Type one first.');
    stopper = new AbortController();
    solution = null;
    const plan = { runId: run.id, edit, keys: keys.all(), signal: stopper.signal };
    try {
      await solveEach(service, plan, [problem], (solved) => {
        solution = solved;
        announce(solved.trouble ?? `The answer is ${solved.answer}`);
      });
    } catch (error) {
      onerror?.(error);
      throw error;
    }
  }
</script>

<UnlessGame {run}>
  <div class="stack">
    {#each columns as name (name)}
      <TextArea label={name} rows={2} bind:value={() => cells[name] ?? '', (text) => (cells[name] = text)} />
    {:else}
      <TextArea
        label="Your problem"
        rows={3}
        bind:value={input}
        hint={task?.tools.includes('runTests') ? 'A typed problem has no public tests to run.' : undefined}
      />
    {/each}
    <div class="row">
      <button type="button" class="primary" aria-disabled={trying.busy} onclick={() => trying.run(solve)}>
        Solve it
      </button>
      {#if task?.example && !columns[0]}
        <button type="button" onclick={() => (input = task.example)}>Use an example</button>
      {/if}
    </div>
    <Calling {run} alone />
    {#if trying.busy}<LoadingBar waiting="Solving" oncancel={() => stopper.abort()} />{/if}
    <Failure of={trying} />
    {#if solution}
      <div class="stack" style:--gap="0.25rem">
        <h3>Answer</h3>
        {#if solution.answer !== null}<Verbatim text={solution.answer} />{/if}
        {#if solution.trouble}<p class="wrong">{solution.trouble}</p>{/if}
        <p class="note">
          {#if solution.confidence !== null}Its confidence is {formatPercent(solution.confidence)}.{/if} Nothing
          checks this answer, and the run does not keep it.
        </p>
      </div>
      <TraceSteps steps={solution.steps} />
    {/if}
  </div>
</UnlessGame>
