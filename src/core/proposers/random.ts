import { pick } from '../random';
import type { Edit } from '../workflow/edits';
import { fingerprintOf } from '../workflow/fingerprint';
import { openEdits, proposalOf } from './menu';
import type { Proposer } from './proposer';

/** With no optimizer to write an instruction, one of these is drawn. They suit any task. */
const STOCK_INSTRUCTIONS = [
  'Keep it short.',
  'Take one small step on each line.',
  'First say what is being asked.',
  'Use every fact that matters, and no other.',
  'Check each step before you take the next.',
  'Read the problem twice before you start.',
];

/** The control: draws a kind of edit, then an edit of that kind, and never looks at a score or a failure. */
export const proposeAtRandom: Proposer = async (context, brief) => {
  const { parent, tried, random } = brief;
  const proposal = (edit: Edit) => proposalOf(parent, edit, 'Drawn at random.');
  const edits = openEdits(context, brief).flatMap((edit): Edit[] =>
    'text' in edit
      ? STOCK_INSTRUCTIONS.map((text) => ({ ...edit, text })).filter(
          (filled) => !tried.has(fingerprintOf(proposal(filled).workflow)),
        )
      : [edit],
  );
  if (edits.length === 0) return { value: null, refusals: ['Every edit of this parent has been tried.'] };
  const kind = pick([...new Set(edits.map((edit) => edit.kind))], random);
  const ofKind = edits.filter((edit) => edit.kind === kind);
  return { value: proposal(pick(ofKind, random)), refusals: [] };
};
