<script lang="ts">
  import type { MemoryPolicy } from '../../../core/workflow/memory';
  import Switch from '../../parts/Switch.svelte';
  import Verbatim from '../../parts/Verbatim.svelte';
  import MarkGroups from '../../run/candidate/MarkGroups.svelte';
  import { chainOf, promptOfCheck } from '../lessons/memory';
  import type { SceneProps } from './scene';
  import Simulated from './Simulated.svelte';
  import WorkflowPanel from './WorkflowPanel.svelte';

  let { recording, step }: SceneProps = $props();

  const POLICIES: { value: MemoryPolicy; title: string }[] = [
    { value: 'full', title: 'Memory on' },
    { value: 'off', title: 'Memory off' },
  ];
  let policy = $state.raw<MemoryPolicy>('full');
  const { chain, handovers, example } = $derived(chainOf(recording));
  const { from, call, rollout, expected } = $derived(example);
  const groups = $derived(
    [false, true].map((right) => ({
      title: `${call.by}, after a ${right ? 'right' : 'wrong'} ${from}`,
      rollouts: handovers.filter(({ wasRight }) => wasRight === right).map((handover) => handover.rollout),
    })),
  );
</script>

{#if step === 'explain'}
  <div class="panel stack">
    <div class="row spread">
      <h2>A third step, Check <Simulated /></h2>
      <Switch label="Memory" options={POLICIES} bind:value={policy} />
    </div>
    <p class="note">
      The prompt that the lab would build from the recorded outputs. No model has seen it. Look for the output
      of {from}.
    </p>
    <Verbatim text={promptOfCheck(example, policy)} />
  </div>
{:else}
  {#if step === 'predict'}
    <WorkflowPanel {recording} candidate={chain} scored={false} />
  {:else}
    <div class="panel stack" style:--gap="0.4rem">
      <MarkGroups run={recording.run} view={recording.view} {groups} />
    </div>
  {/if}
  <div class="panel stack" style:--gap="0.5rem">
    <h2>Problem {rollout.problem + 1} <span class="note">The answer is {expected}.</span></h2>
    <div class="tiles" style:--tile="15rem" style:gap="0.6rem">
      <div class="stack">
        <h3 class="note">What {call.by} was sent</h3>
        <Verbatim text={call.messages.at(-1)?.content ?? ''} />
      </div>
      {#if step === 'reveal'}
        <div class="stack">
          <h3 class="note">What it replied</h3>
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
</style>
