import { parse, type Program } from 'acorn';

export function parseModule(code: string): Program {
  return parse(code, { ecmaVersion: 2023, sourceType: 'module' });
}

function parses(code: string): boolean {
  try {
    parseModule(code);
    return true;
  } catch {
    return false;
  }
}

/** The stretches of text between fence lines. Taking all of them copes with any tag, nesting and a missing end. */
function stretches(reply: string): string[] {
  return reply.split(/^[ \t]*(?:`{3,}|~{3,})[\w-]*[ \t]*\r?$/m);
}

const MAX_TRIMMED_LINES = 400;
const STARTS_CODE = /^\s*(?:export|import|const|let|var|function|async|class|\/\/|\/\*)/;

/** The longest run of lines that holds the default export and parses, else all from the export on. */
function withoutProse(text: string): string {
  const lines = text.split('\n');
  const exported = lines.findIndex((line) => /\bexport\s+default\b/.test(line));
  if (lines.length <= MAX_TRIMMED_LINES) {
    const first = lines.findIndex((line) => STARTS_CODE.test(line));
    for (const start of new Set([first === -1 ? exported : Math.min(first, exported), exported])) {
      for (let end = lines.length; end > exported; end--) {
        const code = lines.slice(start, end).join('\n');
        if (/[;})]\s*$/.test(code) && parses(code)) return code;
      }
    }
  }
  return lines.slice(exported).join('\n');
}

/** Every module in a reply, in order. A bare `async function solve` counts: models often leave the export out. */
export function modulesIn(reply: string): string[] {
  return stretches(reply)
    .map((text) =>
      /\bexport\s+default\b/.test(text)
        ? text
        : text.replace(/^(?:export )?(async function \w+\()/m, 'export default $1'),
    )
    .filter((text) => /\bexport\s+default\b/.test(text))
    .map((text) => `${withoutProse(text).trim()}\n`);
}

/** The script in an executor's reply: its first fenced block, or all of it. */
export function scriptIn(reply: string): string {
  return (/```[\w-]*[ \t]*\r?\n([^]*?)(?:```|$)/.exec(reply)?.[1] ?? reply).trim();
}
