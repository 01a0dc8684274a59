<script lang="ts">
  import TextArea from '../parts/TextArea.svelte';
  import Tick from '../parts/Tick.svelte';
  import { listed } from '../wording/format';
  import type { Setup } from './form/setup.svelte';

  let { setup }: { setup: Setup } = $props();

  const prompt = $derived(setup.draft.prompt ?? { on: false, system: '', user: '{{input}}', locked: '' });
  const edit = (change: Partial<typeof prompt>): void => setup.edit({ prompt: { ...prompt, ...change } });
  const columns = $derived(
    (setup.task.columns ?? []).filter((name) => name !== 'input').map((name) => `{{${name}}}`),
  );
  const hint = $derived(
    `{{input}} stands for the problem${columns[0] ? `, and ${listed(columns)} for ${columns[1] ? 'its columns' : 'its column'}` : ''}.`,
  );
</script>

{#if !setup.task.maxSteps || prompt.on}
  <Tick label="Start from my own prompt" bind:checked={() => prompt.on, (on) => edit({ on })} />
{/if}
{#if prompt.on}
  <p class="note">
    It is sent exactly as you write it. The search builds on it, and the verdict says whether anything beat
    it.
  </p>
  <TextArea label="System message" rows={4} bind:value={() => prompt.system, (system) => edit({ system })} />
  <TextArea
    label="User message"
    {hint}
    fault={setup.plan.faults.prompt}
    rows={3}
    bind:value={() => prompt.user, (user) => edit({ user })}
  />
  <TextArea
    label="Locked passages"
    hint="One to a line, copied from above. No edit may change them."
    rows={1}
    bind:value={() => prompt.locked, (locked) => edit({ locked })}
  />
{/if}
