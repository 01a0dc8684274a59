import { hashOf } from '../hash';
import { clipped, wordsIn } from '../replies/text';
import type { Json } from '../sandbox';
import type { OwnTool } from '../settings/own-parts';
import type { Running } from '../task';

const MOST_ENTRIES_FOUND = 10;
const MAIN = `import tool from 'tool';
export default async (value) => (await tool(value)) ?? null;`;

const asWords = (text: string): string => ` ${wordsIn(text).join(' ')} `;

type Entry = { key: string; words: string; value: string };
const indexes = new WeakMap<object, Entry[]>();

/** A key gives its value. Any other text gives a line for each key that it mentions, so a whole problem can be looked up. */
export function lookUp(table: Record<string, string>, wanted: string): string {
  if (Object.hasOwn(table, wanted)) return table[wanted] ?? '';
  const entries =
    indexes.get(table) ?? Object.entries(table).map(([key, value]) => ({ key, value, words: asWords(key) }));
  indexes.set(table, entries);
  const text = asWords(wanted);
  const found = entries.filter(({ words }) => words.trim() && text.includes(words));
  const [only, ...rivals] = found.filter(({ words }) => words === text);
  if (only && rivals.length === 0) return only.value;
  const lines = found
    .sort((a, b) => b.words.length - a.words.length)
    .slice(0, MOST_ENTRIES_FOUND)
    .map(({ key, value }) => `${key}: ${value}`);
  return lines.join('\n') || 'The table has nothing on this.';
}

/** A function has a sandbox of its own. Its failure is text for the next step, as a program's is. */
export async function useTool(
  { code = '', table }: OwnTool,
  value: Json,
  { sandbox, signal }: Running,
): Promise<Json> {
  if (table) return lookUp(table, typeof value === 'string' ? value : JSON.stringify(value));
  const program = { id: hashOf('tool', code), modules: { main: MAIN, tool: code } };
  const ending = await sandbox.run(program, { input: value, seed: 1, host: async () => null }, signal);
  if (ending.kind === 'returned') return ending.value;
  return ending.kind === 'crashed'
    ? `The tool failed: ${clipped(ending.message, 200)}`
    : `The tool went over its limit on ${ending.limit}.`;
}
