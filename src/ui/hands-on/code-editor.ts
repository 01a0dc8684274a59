import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Spot } from './spots';

/** By the page's own colours, so that it follows the theme. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--violet)' },
  { tag: [tags.string, tags.regexp], color: 'var(--teal)' },
  { tag: [tags.number, tags.bool, tags.function(tags.propertyName)], color: 'var(--blue)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const THEME = EditorView.theme({
  '&': { border: '1px solid var(--line)', borderRadius: 'var(--radius)', overflow: 'hidden' },
  '&.cm-focused': { outline: '2px solid var(--violet)', outlineOffset: '2px' },
  '.cm-scroller': { font: '0.875rem/1.55 var(--mono)' },
  '.cm-content, .cm-gutter': { minHeight: '10rem' },
  '.cm-content': { caretColor: 'var(--ink) !important' },
  // Typing over a selection, Chromium leaves its first colour on the line.
  '.cm-line': { color: 'var(--ink) !important' },
  '.cm-gutters': { border: 'none', background: 'var(--well)', color: 'var(--muted)' },
  '.cm-tooltip': { border: '1px solid var(--line)', background: 'var(--panel)' },
  '.cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy var(--orange)' },
});

export interface CodeEditor {
  /** Does nothing if that is its text already. */
  show(code: string): void;
  mark(spot: Spot | null): void;
  goTo(spot: Spot): void;
  destroy(): void;
}

/** Tab is left to move the focus, so that a keyboard is never trapped. */
export function openEditor(
  parent: HTMLElement,
  {
    code,
    attributes,
    onchange,
  }: { code: string; attributes: Record<string, string>; onchange(code: string): void },
): CodeEditor {
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      [lineNumbers(), lintGutter(), history(), indentOnInput(), bracketMatching(), javascript()],
      [
        syntaxHighlighting(HIGHLIGHTS),
        THEME,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of(attributes),
      ],
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onchange(state.doc.toString())),
    ],
  });
  const rangeOf = ({ start, end }: Spot): [number, number] => [
    Math.min(start, view.state.doc.length),
    Math.min(end, view.state.doc.length),
  ];
  return {
    show(text) {
      const { doc } = view.state;
      if (!doc.eq(view.state.toText(text)))
        view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
    },
    mark(spot) {
      const marks = (spot ? [spot] : []).map((marked) => {
        const [from, to] = rangeOf(marked);
        return { from, to, severity: 'error' as const, message: marked.message };
      });
      view.dispatch(setDiagnostics(view.state, marks));
    },
    goTo(spot) {
      const [anchor, head] = rangeOf(spot);
      view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
