<script lang="ts">
  import { TASKS } from '../../tasks/catalogue';
  import { formatBytes } from '../format';
  import Choices from '../parts/Choices.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import { hasLevels, LEVELS } from '../split-sizes';
  import type { Setup } from './setup.svelte';

  let { setup }: { setup: Setup } = $props();

  const tasks = TASKS.map(({ id, name, summary, downloadBytes }) => ({
    value: id,
    title: name,
    note: summary,
    aside: downloadBytes > 0 ? formatBytes(downloadBytes) : 'built in',
  }));
  const levels = Array.from({ length: LEVELS }, (_, i) => ({
    value: i + 1,
    title: i === 0 ? '1 step' : `Up to ${i + 1} steps`,
  }));
</script>

<Choices label="Task" options={tasks} value={setup.task.id} onchange={(task) => setup.edit({ task })} />
<figure>
  <figcaption class="note">A problem of this kind</figcaption>
  <blockquote>{setup.task.example}</blockquote>
</figure>
{#if hasLevels(setup.task)}
  <div class="fields" style:--field="16rem">
    <SelectField
      label="Hardest problems"
      hint="Fewer steps suit a smaller model."
      options={levels}
      value={setup.draft.maxLevel}
      onchange={(maxLevel) => setup.edit({ maxLevel })}
    />
  </div>
{/if}
<p class="note credit">{setup.task.credit} Licence: {setup.task.licence}.</p>

<style>
  figure {
    padding-left: 0.85rem;
    border-left: 3px solid var(--rule);
  }

  .credit {
    font-size: 0.8125rem;
  }
</style>
