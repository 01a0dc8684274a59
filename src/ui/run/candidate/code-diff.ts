import { diffLines, diffWordsWithSpace, type Change } from 'diff';
import { operatorsUsed } from '../../../core/workflow/syntax';
import type { Workflow } from '../../../core/workflow/workflow';

export interface DiffLine {
  kind: 'same' | 'added' | 'removed';
  parts: { text: string; changed: boolean }[];
}

export interface FileDiff {
  title: string;
  lines: DiffLine[];
}

/** Past this many edits the two have little in common, and comparing them would hold up the page. */
const LIMITS = { maxEditLength: 400 };

function linesOf(kind: DiffLine['kind'], pieces: readonly { value: string; changed: boolean }[]): DiffLine[] {
  const lines: DiffLine[] = [{ kind, parts: [] }];
  for (const { value, changed } of pieces) {
    value.split('\n').forEach((text, i) => {
      if (i > 0) lines.push({ kind, parts: [] });
      if (text) lines.at(-1)?.parts.push({ text, changed });
    });
  }
  return lines.slice(0, -1);
}

/** Lines that replace others also say which of their words changed. */
export function diffOf(before: string, after: string): DiffLine[] {
  const [old, fresh] = [before, after].map((code) => (code.trim() ? `${code.trimEnd()}\n` : '')) as [
    string,
    string,
  ];
  const blocks: Pick<Change, 'value' | 'added' | 'removed'>[] = diffLines(old, fresh, LIMITS) ?? [
    { value: old, added: false, removed: true },
    { value: fresh, added: true, removed: false },
  ];
  return blocks.flatMap(({ value, added, removed }, i) => {
    const kind = added ? 'added' : removed ? 'removed' : 'same';
    const [from, to] = added ? [blocks[i - 1], blocks[i]] : [blocks[i], blocks[i + 1]];
    const words = from?.removed && to?.added ? diffWordsWithSpace(from.value, to.value, LIMITS) : undefined;
    const pieces = words
      ?.filter((word) => (added ? !word.removed : !word.added))
      .map(({ value, added, removed }, n, all) => ({
        value,
        // A space between two changed words is part of the change.
        changed: added || removed || (value === ' ' && n > 0 && n < all.length - 1),
      }));
    return linesOf(kind, pieces ?? [{ value, changed: false }]);
  });
}

/** What differs: the workflow's own code, and each operator that it calls and that `before` had in another form or not at all. */
export function diffsBetween(before: Workflow, after: Workflow): FileDiff[] {
  const earlier = operatorsUsed(before);
  const files = [
    { title: 'The workflow', old: before.code, fresh: after.code },
    ...operatorsUsed(after).map(({ name, code }) => ({
      title: `The operator ${name}`,
      old: earlier.find((operator) => operator.name === name)?.code ?? '',
      fresh: code,
    })),
  ];
  return files.flatMap(({ title, old, fresh }) =>
    old === fresh ? [] : { title, lines: diffOf(old, fresh) },
  );
}
