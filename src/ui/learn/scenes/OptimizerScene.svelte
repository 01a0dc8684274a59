<script lang="ts">
  import { rolloutsOf } from '../../../core/log/view';
  import { scoreOf } from '../../../core/workflow/outcome';
  import CandidateDetail from '../../run/candidate/CandidateDetail.svelte';
  import SearchStage from '../../run/search/SearchStage.svelte';
  import { inProblemOrder, markOf } from '../../trace/marks';
  import { recordedEdits } from '../lessons/optimizer';
  import { traceOf } from '../lessons/recording';
  import type { SceneProps } from './scene';
  import WorkflowPanel from './WorkflowPanel.svelte';

  let { recording, step, guess }: SceneProps = $props();

  const MOST_FAILURES = 3;
  const { run, view } = $derived(recording);
  const edits = $derived(recordedEdits(recording));
  const edit = $derived(edits[guess ?? -1] ?? edits.toSorted((a, b) => b.gain - a.gain)[0]);
  const parent = $derived(edits[guess ?? edits.length - 1]?.parent);
  const failures = $derived(
    inProblemOrder(rolloutsOf(view, 'search', parent?.id ?? 0)).filter(({ outcome }) => scoreOf(outcome) < 1),
  );
  const candidate = $derived(view.candidates[edit?.child.id ?? 0]);
  let selected = $derived<number | null>(candidate?.id ?? null);
</script>

{#if step === 'predict' && parent}
  <WorkflowPanel {recording} candidate={parent} scored />
  <div class="panel stack">
    <h2>Some failures of #{parent.id}</h2>
    {#each failures.slice(0, MOST_FAILURES) as rollout (rollout)}
      {const { problem, expected } = $derived(traceOf(recording, rollout).rollout)}
      {const { symbol, words } = $derived(markOf(rollout.outcome))}
      <div>
        <p>{problem}</p>
        <p class="note"><span class="wrong">{symbol} {words}.</span> The answer is {expected}.</p>
      </div>
    {/each}
    <p class="note">Pick a mark above to read the working.</p>
  </div>
{:else if step === 'reveal' && candidate}
  <div class="panel stack"><CandidateDetail {run} {view} {candidate} live={false} /></div>
{:else}
  <SearchStage {run} open={recording.history} bind:selected />
{/if}
