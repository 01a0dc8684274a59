<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    /** Undefined when empty. */
    value: number | undefined;
    onchange: (value: number | undefined) => void;
    placeholder?: string;
    hint?: string;
    fault?: string;
  }
  let { value, onchange, placeholder, ...field }: Props = $props();
</script>

<Field {...field}>
  {#snippet children(wiring)}
    <input
      {...wiring}
      type="number"
      step="any"
      {placeholder}
      bind:value={() => value ?? null, (typed) => onchange(typed ?? undefined)}
    />
  {/snippet}
</Field>
