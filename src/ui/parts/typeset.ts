import katex from 'katex';
import type { Piece } from './maths';

function refuse(): never {
  throw new Error('Maths may not hold a link, an image or a style.');
}

/**
 * Replaces an element's content with MathML, which needs no fonts of ours and which screen readers speak. KaTeX builds
 * nodes, not HTML, and makes no link, image or style unless trusted. What it cannot read, or may not, stays as written.
 */
export function typeset(element: HTMLElement, { text, tex = '', display = false }: Piece): void {
  try {
    const limits = { maxSize: 10, maxExpand: 200 };
    katex.render(tex, element, {
      output: 'mathml',
      displayMode: display,
      trust: refuse,
      strict: 'ignore',
      ...limits,
    });
  } catch {
    element.textContent = text;
  }
}
