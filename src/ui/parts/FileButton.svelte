<script lang="ts">
  interface Props {
    label: string;
    onpick: (files: [File, ...File[]]) => void;
    accept?: string;
    multiple?: boolean;
  }
  let { label, onpick, accept, multiple = false }: Props = $props();

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [first, ...rest] = input.files ?? [];
    // Otherwise choosing the same file again, after an error, would do nothing.
    input.value = '';
    if (first) onpick([first, ...rest]);
  }
</script>

<label class="button">
  {label}
  <input class="unseen" type="file" {accept} {multiple} onchange={pick} />
</label>

<style>
  label {
    position: relative;
  }
</style>
