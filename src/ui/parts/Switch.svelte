<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; title: string }[];
    value: Value;
    /** In the style of a chart's tools. */
    quiet?: boolean;
  }
  let { label, options, value = $bindable(), quiet = false }: Props = $props();
</script>

<div role="group" aria-label={label} class={{ tools: quiet }}>
  {#each options as option (option.value)}
    <button
      type="button"
      class={quiet ? 'quiet' : 'compact'}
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

  .tools {
    margin-right: 0.25rem;
    padding-right: 0.35rem;
    border-right: 1px solid var(--rule);
  }

  .compact:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }

  .compact:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
</style>
