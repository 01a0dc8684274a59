<script lang="ts">
  import type { Workflow } from '../../../core/workflow/workflow';
  import { diffsBetween } from './code-diff';

  let props: { before: Workflow; after: Workflow } = $props();

  const SIGNS = { same: '', added: '+', removed: '−' };
  const TAGS = { same: 'span', added: 'ins', removed: 'del' };
  const { before, after } = $derived(props);
  const files = $derived(diffsBetween(before, after));
</script>

{#each files as { title, lines }, f (f)}
  <figure>
    <figcaption class="note">{title}</figcaption>
    <div class="code">
      {#each lines as { kind, parts }, i (i)}
        <div class={kind}>
          <span class="sign">{SIGNS[kind]}</span>
          <svelte:element this={TAGS[kind]} class="text">
            {#each parts as { text, changed }, p (p)}<span class={{ changed }}>{text}</span>{/each}
          </svelte:element>
        </div>
      {/each}
    </div>
  </figure>
{:else}
  <p class="note">The code is the same.</p>
{/each}

<style>
  .code {
    margin-top: 0.2rem;
    padding-block: 0.4rem;
    border-radius: var(--radius);
    background: var(--well);
    font: 0.8125rem/1.55 var(--mono);
  }

  .code div {
    display: grid;
    grid-template-columns: 1.4rem minmax(0, 1fr);
    min-height: 1lh;
    padding-right: 0.5rem;
  }

  .added,
  .removed {
    --tone: var(--blue);
    background: color-mix(in srgb, var(--tone) 11%, var(--panel));
  }

  .removed {
    --tone: var(--orange);
  }

  .sign {
    color: var(--tone);
    text-align: center;
    user-select: none;
  }

  .text {
    padding-left: 4ch;
    text-indent: -4ch;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  .changed {
    border-radius: 2px;
    background: color-mix(in srgb, var(--tone) 28%, var(--panel));
  }
</style>
