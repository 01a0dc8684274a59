<script lang="ts" module>
  export interface Choice<Value> {
    value: Value;
    title: string;
    note?: string;
    tags?: string[];
    /** A short fact set apart, such as a size. */
    aside?: string;
  }
</script>

<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: readonly Choice<Value>[];
    value: Value;
    onchange: (value: Value) => void;
    layout?: 'cards' | 'list';
  }
  let { label, options, value, onchange, layout = 'cards' }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} class={layout}>
  {#each options as option (option.value)}
    <label class={{ chosen: option.value === value }}>
      <input type="radio" {name} checked={option.value === value} onchange={() => onchange(option.value)} />
      <span class="row">
        <strong>{option.title}</strong>
        {#each option.tags ?? [] as tag (tag)}<span class="tag">{tag}</span>{/each}
        {#if option.aside}<span class="note aside">{option.aside}</span>{/if}
      </span>
      {#if option.note}<span class="note about">{option.note}</span>{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
  }

  .cards {
    grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    gap: 0.5rem;
  }

  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.55rem;
    align-content: start;
    padding: 0.55rem 0.75rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .list label {
    padding-block: 0.4rem;
    border-color: transparent;
  }

  label:hover {
    background: var(--well);
  }

  label.chosen {
    background: var(--selected);
  }

  .cards .chosen {
    border-color: var(--violet);
  }

  input {
    margin-top: 0.17rem;
  }

  strong {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .row {
    --tone: var(--teal);
    row-gap: 0;
  }

  @container (min-width: 30rem) {
    .aside {
      margin-left: auto;
    }
  }

  .about {
    grid-column: 2;
  }
</style>
