<script lang="ts">
  import type { CallStep, TraceStep } from '../../../core/run/trace';
  import { plural } from '../../format';
  import Verbatim from '../../parts/Verbatim.svelte';

  let { step, number }: { step: TraceStep; number: number } = $props();

  const FINISHES: Record<CallStep['reply']['finish'], string | null> = {
    stop: null,
    length: 'Cut off at the token limit.',
    repetition: 'Cut off for repeating itself.',
    overflow: 'The prompt did not fit the model’s window.',
  };
</script>

<section>
  {#if step.kind === 'tool'}
    <h3>{number}. {step.by} runs a program</h3>
    <div class="stack">
      <h4 class="note">Program</h4>
      <Verbatim text={step.code} code />
    </div>
    <div class="stack">
      <h4 class="note">Result</h4>
      <Verbatim text={step.result} />
    </div>
  {:else if step.kind === 'act'}
    <h3>{number}. {step.command}</h3>
    <Verbatim text={step.observation} />
  {:else}
    {const { reply, memory } = $derived(step)}
    {const about = $derived(reply.estimated ? 'about ' : '')}
    <h3>{number}. {step.by}</h3>
    <div class="stack">
      <h4 class="note">Prompt, {about}{plural(reply.promptTokens, 'token')}</h4>
      {#each step.messages as { role, content }, i (i)}
        {#if step.messages.length > 1}<p class="note role">{role}</p>{/if}
        <Verbatim text={content} />
      {/each}
      {#if memory}
        <p class="note">
          Memory seen: {memory.seen.join(', ') || 'none'}.
          {#if memory.leftOut.length > 0}Left out for room: {memory.leftOut.join(', ')}.{/if}
        </p>
      {/if}
    </div>
    <div class="stack">
      <h4 class="note">Raw reply, {about}{plural(reply.generatedTokens, 'token')}</h4>
      {#if reply.text}<Verbatim text={reply.text} />{:else}<p class="note">The reply was empty.</p>{/if}
      {#if FINISHES[reply.finish]}<p class="note wrong">{FINISHES[reply.finish]}</p>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    --gap: 0.3rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.5rem 1rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }

  h3 {
    grid-column: 1 / -1;
  }

  .role {
    font-size: 0.75rem;
  }
</style>
