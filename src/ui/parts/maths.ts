export interface Piece {
  /** As it was written. */
  text: string;
  /** Set when the piece is maths. */
  tex?: string;
  display?: boolean;
}

const MATHS = new RegExp(
  [
    /\$\$([^]{1,2000}?)\$\$/,
    /\\\[([^]{1,2000}?)\\\]/,
    /(\\begin\{(?:align|gather|equation)\*?\}[^]{1,2000}?\\end\{(?:align|gather|equation)\*?\})/,
    /\\\(([^]{1,2000}?)\\\)/,
    // No space inside the dollars and no digit after them, which leaves "$5 and $10" as money.
    /(?<![\\\w])\$(?![\s{])((?:[^$\\\n]|\\.){1,500})(?<!\s)\$(?!\d)/,
    /(\\boxed\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\}){1,500}\})/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const DISPLAY_GROUPS = 3;

/** Joined together, the pieces' texts are the text. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const match of text.matchAll(MATHS)) {
    const groups: (string | undefined)[] = match.slice(1);
    const group = groups.findIndex((tex) => tex !== undefined);
    pieces.push(
      { text: text.slice(done, match.index) },
      { text: match[0], tex: groups[group], display: group < DISPLAY_GROUPS },
    );
    done = match.index + match[0].length;
  }
  return [...pieces, { text: text.slice(done) }].filter((piece) => piece.text);
}

export function hasMaths(text: string): boolean {
  return text.search(MATHS) !== -1;
}
