<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stepIntoDialog } from '../state/dialog-step';

  interface Props {
    title: string;
    /** Called once it has closed and given the focus back. A `<form method="dialog">` inside closes it too. */
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
  }
  let { title, onclose, wide = false, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): void {
    dialog.showModal();
    stepIntoDialog();
  }
</script>

<dialog aria-labelledby={id} class={{ wide }} {onclose} {@attach open}>
  <form method="dialog">
    <h2 {id}>{title}</h2>
    <button class="compact">Close</button>
  </form>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    container-type: inline-size;
    width: 30rem;
    max-width: calc(100% - 1rem);
    padding-top: 0;
    /* Keeps a focused control clear of the heading. */
    scroll-padding-top: 4rem;
    overscroll-behavior: contain;
  }

  .wide {
    width: 56rem;
    margin-top: 1rem;
  }

  form {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 1rem 0.75rem;
    background: var(--panel);
  }

  button {
    flex: none;
  }
</style>
