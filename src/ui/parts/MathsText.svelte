<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { piecesOf, type Piece } from './maths';

  /** Text whose TeX is typeset. Everything else is shown as text, as is the TeX until KaTeX has loaded. */
  let { text }: { text: string } = $props();

  const typesetting =
    (piece: Piece): Attachment<HTMLElement> =>
    (element) => {
      element.textContent = piece.text;
      import('./typeset').then(({ typeset }) => typeset(element, piece)).catch(() => undefined);
    };
</script>

<span class="text">
  {#each piecesOf(text) as piece (piece)}{#if piece.tex}<span {@attach typesetting(piece)}
      ></span>{:else}{piece.text}{/if}{/each}
</span>

<style>
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .text :global(math) {
    font-size: 1.1em;
    white-space: normal;
  }

  .text :global(math[display='block']) {
    padding-block: 0.3rem;
    overflow: auto hidden;
  }

  /* Chromium draws no enclosure. */
  .text :global(menclose[notation='box']) {
    padding: 0.15em 0.25em;
    border: 1px solid;
  }
</style>
