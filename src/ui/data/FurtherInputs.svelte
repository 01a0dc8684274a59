<script lang="ts">
  import type { Columns } from '../../tasks/own/columns';
  import Tick from '../parts/Tick.svelte';

  let {
    header,
    columns,
    onchange,
  }: { header: string[]; columns: Columns; onchange: (more: number[]) => void } = $props();

  const { input, answer, context, solution, options, more, split, fields = [] } = $derived(columns);
  const spare = $derived(
    [...header.keys()].filter(
      (place) => ![input, answer, context, solution, split, ...options, ...fields].includes(place),
    ),
  );
</script>

{#if spare.length > 0}
  <div class="row note" role="group" aria-label="Further columns to show the model">
    Also show the model:
    {#each spare as place (place)}
      <Tick
        label={header[place] ?? ''}
        bind:checked={
          () => more.includes(place),
          (shown) => onchange(shown ? [...more, place] : more.filter((one) => one !== place))
        }
      />
    {/each}
  </div>
{/if}

<style>
  .row {
    column-gap: 1rem;
  }
</style>
