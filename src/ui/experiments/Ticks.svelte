<script lang="ts" generics="Value extends string">
  interface Props {
    groups: readonly { title: string; hint?: string; options: readonly { value: Value; title: string }[] }[];
    /** In the order that they were ticked. */
    values: readonly Value[];
    onchange: (values: Value[]) => void;
  }
  let { groups, values, onchange }: Props = $props();

  function tick(value: Value, on: boolean): void {
    onchange(on ? [...values, value] : values.filter((other) => other !== value));
  }
</script>

<div class="groups">
  {#each groups as { title, hint, options } (title)}
    <fieldset>
      <legend class="note">{title}</legend>
      {#each options as { value, title } (value)}
        <label class="tick">
          <input type="checkbox" bind:checked={() => values.includes(value), (on) => tick(value, on)} />
          {title}
        </label>
      {/each}
      {#if hint}<p class="note">{hint}</p>{/if}
    </fieldset>
  {/each}
</div>

<style>
  .groups {
    columns: var(--field, 14rem);
    column-gap: 1rem;
    margin-bottom: -0.75rem;
  }

  fieldset {
    padding-bottom: 0.75rem;
    break-inside: avoid;
  }

  legend {
    font-weight: 550;
  }

  label {
    min-height: 1.75rem;
    font-size: 0.9375rem;
  }

  p {
    font-size: 0.8125rem;
  }
</style>
