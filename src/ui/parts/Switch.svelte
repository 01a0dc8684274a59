<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; title: string }[];
    value: Value;
  }
  let { label, options, value = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button
      type="button"
      class="compact"
      aria-pressed={option.value === value}
      onclick={() => (value = option.value)}
    >
      {option.title}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
  }

  button:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }

  button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  [aria-pressed='true'] {
    position: relative;
    border-color: var(--violet);
    background: var(--selected);
    box-shadow: inset 0 -2px var(--violet);
    color: var(--violet);
  }
</style>
