<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SVGAttributes } from 'svelte/elements';

  /** A drawing that may outgrow its frame. The frame keeps its height, so growth never pushes the page about. */
  interface Props extends SVGAttributes<SVGSVGElement> {
    width: number;
    height: number;
    frameHeight: number;
    zoom: number;
    children: Snippet;
  }
  let { width, height, frameHeight, zoom, children, ...attributes }: Props = $props();

  let frame: HTMLElement;

  /** Scrolls the frame, and not the page, by the least that shows a part of the drawing. */
  export function reveal(part: { x: number; y: number; width: number; height: number }): void {
    const MARGIN = 16;
    const nearest = (now: number, start: number, size: number, room: number): number =>
      Math.min(start * zoom - MARGIN, Math.max(now, (start + size) * zoom + MARGIN - room));
    frame.scrollTo(
      nearest(frame.scrollLeft, part.x, part.width, frame.clientWidth),
      nearest(frame.scrollTop, part.y, part.height, frame.clientHeight),
    );
  }

  export function focus(key: string | number): void {
    frame.querySelector<SVGElement>(`[data-key="${CSS.escape(String(key))}"]`)?.focus();
  }
</script>

<div bind:this={frame} style:height="{frameHeight}px">
  <svg viewBox="0 0 {width} {height}" width={width * zoom} height={height * zoom} {...attributes}>
    {@render children()}
  </svg>
</div>

<style>
  div {
    overflow: auto;
    resize: vertical;
  }

  /* A part that can be picked has a `data-key`, and a `.ring` in place of the outline that would box its labels too. */
  svg :global([data-key]) {
    outline: none;
    cursor: pointer;
  }

  svg :global(.ring) {
    fill: none;
  }

  svg :global(:focus-visible > .ring) {
    stroke: var(--violet);
    stroke-width: 2;
  }
</style>
