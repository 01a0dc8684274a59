<script lang="ts">
  interface Props {
    label: string;
    onpick: (files: [File, ...File[]]) => void;
    accept?: string;
    multiple?: boolean;
    /** Picks a folder, and gives every file under it. */
    folder?: boolean;
    disabled?: boolean;
  }
  let { label, onpick, accept, multiple = false, folder = false, disabled = false }: Props = $props();

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [first, ...rest] = input.files ?? [];
    // Otherwise choosing the same file again, after an error, would do nothing.
    input.value = '';
    if (first) onpick([first, ...rest]);
  }
</script>

<label class="button">
  {label}
  <input
    class="unseen"
    type="file"
    {accept}
    {multiple}
    webkitdirectory={folder || undefined}
    {disabled}
    onchange={pick}
  />
</label>

<style>
  label {
    position: relative;
  }
</style>
