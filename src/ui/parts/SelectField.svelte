<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; title: string }[];
    value: Value;
    onchange: (value: Value) => void;
    hint?: string;
  }
  let { options, value, onchange, ...field }: Props = $props();
</script>

<Field {...field}>
  {#snippet children(wiring)}
    <select {...wiring} bind:value={() => value, onchange}>
      {#each options as option (option.value)}<option value={option.value}>{option.title}</option>{/each}
    </select>
  {/snippet}
</Field>
