import { parse, type Program } from 'acorn';

export function parseModule(code: string): Program {
  return parse(code, { ecmaVersion: 2023, sourceType: 'module' });
}

/** The offset of the first syntax error, or null. */
function errorIn(code: string): number | null {
  try {
    parseModule(code);
    return null;
  } catch (error) {
    return (error as { pos?: number }).pos ?? 0;
  }
}

/** The stretches of text between fence lines. Taking all of them copes with any tag, nesting and a missing end. */
function stretches(reply: string): string[] {
  return reply.split(/^[ \t]*(?:`{3,}|~{3,})[\w-]*[ \t]*\r?$/m);
}

/** Each cut goes back to the last error, so prose takes one or two. */
const MAX_CUTS = 6;
/** Prose may mention the two words, so they count only before a function, or before a name that ends the line. */
const EXPORT =
  /\bexport\s+default\s+(?:async\b\s*)?(?:function(?:\s+[^\s(]{1,80})?\s*\(|\(|\w+(?:\s*=>|;?[ \t]*\r?$))/m;
const STARTS_CODE = /^\s*(?:export|import|const|let|var|function|async|class|\/\/|\/\*)/;

/** The text without the lines at its end that keep it from parsing, or null if no such cut helps. */
function leadingCode(text: string): string | null {
  let lines = text.split('\n');
  for (let cuts = 0; cuts <= MAX_CUTS; cuts++) {
    const code = lines.slice(0, lines.findLastIndex((line) => /[;})]$/.test(line.trimEnd())) + 1).join('\n');
    if (!EXPORT.test(code)) break;
    const at = errorIn(code);
    if (at === null) return code;
    lines = code.slice(0, at).split('\n').slice(0, -1);
  }
  return null;
}

/** The lines around the default export that parse, else all from the export on. */
function withoutProse(text: string): string {
  const at = text.search(EXPORT);
  // Prose or a fence may share the first line and the last.
  const fromExport = text.slice(at).replace(/(?<=[;}])[ \t]{0,8}`{3,}[ \t]*\r?$/m, '');
  const above = text.slice(0, at).split('\n');
  const first = above.findIndex((line) => STARTS_CODE.test(line));
  const whole = first === -1 ? null : leadingCode(above.slice(first).join('\n') + fromExport);
  return whole ?? leadingCode(fromExport) ?? fromExport;
}

/** Every module in a reply, in order. A bare `async function solve` counts: models often leave the export out. */
export function modulesIn(reply: string): string[] {
  return stretches(reply)
    .map((text) =>
      EXPORT.test(text) ? text : text.replace(/^(?:export )?(async function \w+\()/m, 'export default $1'),
    )
    .filter((text) => EXPORT.test(text))
    .map((text) => `${withoutProse(text).trim()}\n`);
}

/** The script in an executor's reply: its first fenced block, or all of it. */
export function scriptIn(reply: string): string {
  return (/```[\w-]*[ \t]*\r?\n([^]*?)(?:```|$)/.exec(reply)?.[1] ?? reply).trim();
}
