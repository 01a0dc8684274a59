<script lang="ts">
  import TextField from '../parts/TextField.svelte';
  import ApiHelp from './ApiHelp.svelte';
  import CodeEditor from './CodeEditor.svelte';
  import type { Copy } from './copy.svelte';

  let { copy }: { copy: Copy } = $props();

  let naming = $state.raw<{ name: string; fault?: string } | null>(null);
  let adder: HTMLElement;

  function add(): void {
    const name = naming?.name.trim() ?? '';
    const fault = copy.add(name);
    naming = fault ? { name, fault } : null;
    if (!fault) adder.focus();
  }

  /** Not a form of its own, since set-up puts this inside one. */
  function addOnEnter(group: HTMLElement): void {
    group.querySelector('input')?.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      add();
    });
  }
</script>

<div class="stack" style:--gap="0.5rem">
  <div class="row" role="group" aria-label="Code to edit">
    {#each [null, ...copy.names] as name (name)}
      <button
        type="button"
        class="compact"
        aria-pressed={copy.showing === name}
        onclick={() => (copy.showing = name)}
      >
        {name ?? 'Workflow'}{#if name && copy.isChanged(name)}&nbsp;(edited){/if}
      </button>
    {/each}
    <button
      type="button"
      class="quiet"
      bind:this={adder}
      aria-expanded={naming !== null}
      onclick={() => (naming = naming ? null : { name: '' })}
    >
      + New operator
    </button>
  </div>
  {#if naming}
    <div class="naming" {@attach addOnEnter}>
      <TextField
        label="Its name"
        value={naming.name}
        fault={naming.fault}
        onchange={(name) => (naming = { name })}
      />
      <button type="button" onclick={add}>Add</button>
    </div>
  {/if}
  <!-- A new editor for each module, so that undo never brings back another's code. -->
  {#each [copy.showing] as name (name)}
    <CodeEditor
      label={name ? `Code of ${name}` : 'Code of the workflow'}
      code={copy.codeOf(name)}
      spot={copy.spotOf(name)}
      onchange={(code) => copy.write(name, code)}
    />
    {#if name && copy.isChanged(name)}
      <p>
        <button type="button" class="compact" onclick={() => copy.revert(name)}>Discard my {name}</button>
      </p>
    {/if}
  {/each}
  <ApiHelp of={copy.showing === null ? 'workflow' : 'operator'} />
</div>

<style>
  .naming {
    display: grid;
    grid-template-columns: minmax(0, 16rem) max-content;
    gap: 0.5rem;
    align-items: start;
  }

  .naming button {
    margin-top: 1.45rem;
  }
</style>
