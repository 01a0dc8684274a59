<script lang="ts">
  import { untrack } from 'svelte';
  import { openEditor, type CodeEditor } from './code-editor';
  import type { Spot } from './spots';

  interface Props {
    /** Read once. */
    label: string;
    code: string;
    spot: Spot | null;
    onchange: (code: string) => void;
  }
  let { label, code, spot, onchange }: Props = $props();

  /** Half-typed code is nearly always wrong, so a fault shows once the typing rests. */
  const REST_MS = 400;
  const id = $props.id();
  let editor = $state.raw<CodeEditor>();
  let shown = $state.raw<Spot | null>(null);

  function open(parent: HTMLElement): () => void {
    const opened = untrack(() =>
      openEditor(parent, {
        code,
        attributes: { 'aria-label': label, 'aria-describedby': id, tabindex: '0' },
        onchange: (typed) => typed !== code && onchange(typed),
      }),
    );
    editor = opened;
    return opened.destroy;
  }

  $effect(() => editor?.show(code));
  $effect(() => {
    const found = spot;
    const timer = setTimeout(() => editor?.mark((shown = found)), found ? REST_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

<div {@attach open}></div>
<p {id} class={['note', { wrong: shown }]} role="status">
  {#if shown}
    {const at = $derived(shown)}
    <button type="button" class="compact" onclick={() => at && editor?.goTo(at)}>
      Line {code.slice(0, shown.start).split('\n').length}
    </button>
    {shown.message}
  {:else}
    No fault found so far.
  {/if}
</p>

<style>
  p {
    min-height: 1.875rem;
  }

  button {
    margin-right: 0.25rem;
  }
</style>
