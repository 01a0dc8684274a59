<script lang="ts">
  import Switch from '../../parts/Switch.svelte';
  import Verbatim from '../../parts/Verbatim.svelte';
  import Diagram from '../../run/candidate/Diagram.svelte';
  import MarkGroups from '../../run/candidate/MarkGroups.svelte';
  import { markOf } from '../../trace/marks';
  import { comparisonOf, SOURCES } from '../lessons/memory';
  import type { SceneProps } from './scene';

  let { recording, step }: SceneProps = $props();

  const SIDES = [
    { value: 'on', title: 'Memory on' },
    { value: 'off', title: 'Memory off' },
  ] as const;
  let side = $state.raw<'on' | 'off'>('on');
  const { control, names, disputes, example } = $derived(comparisonOf(recording));
  const workflow = $derived(recording.view.candidates[0]?.proposal?.workflow);
  const { rollout, call } = $derived(example[step === 'explain' ? side : 'on']);
  const { symbol, tone, words } = $derived(markOf(rollout.outcome));
</script>

{#if step === 'predict' && workflow}
  <div class="panel stack">
    <h2>The workflow</h2>
    <Diagram runId={recording.run.id} {workflow} />
  </div>
{/if}
{#if step === 'reveal'}
  {#each SIDES as { value, title } (value)}
    {const { run, view } = $derived(value === 'on' ? recording : control)}
    <div class="panel stack" style:--gap="0.4rem">
      <h2>{title}</h2>
      <MarkGroups
        {run}
        {view}
        groups={SOURCES.map((source) => ({
          title: source === 'neither' ? 'An answer of its own' : `The answer of ${names[source]}`,
          rollouts: disputes.flatMap(({ [value]: ending }) =>
            ending.source === source ? ending.rollout : [],
          ),
        }))}
      />
    </div>
  {/each}
  <p class="note">Each mark is a problem on which the first two disagreed. Pick one to read every step.</p>
{:else}
  <div class="panel stack" style:--gap="0.5rem">
    <div class="row spread">
      <h2>Problem {rollout.problem + 1} <span class="note">The answer is {example.expected}.</span></h2>
      {#if step === 'explain'}<Switch label="Memory" options={SIDES} bind:value={side} />{/if}
    </div>
    <div class="tiles" style:--tile="15rem" style:gap="0.6rem">
      <div class="stack">
        <h3 class="note">What {call.by} was sent</h3>
        <Verbatim text={call.messages.at(-1)?.content ?? ''} />
      </div>
      {#if step === 'explain'}
        <div class="stack">
          <h3 class="note">What it replied <span class={tone}>{symbol} {words}</span></h3>
          <Verbatim text={call.reply.text} />
        </div>
      {/if}
    </div>
  </div>
{/if}

<style>
  h2 .note {
    font-weight: 400;
  }

  .tiles > div {
    align-content: start;
  }
</style>
