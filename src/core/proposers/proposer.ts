import type { CallScope } from '../run/call-scope';
import type { RunContext } from '../run/context';
import type { Proposal } from '../run/events';
import type { Random } from '../random';
import type { Candidate } from '../search/archive';
import type { Failure } from '../search/failures';

/** What a proposer knows when it edits a parent. */
export interface Brief {
  /** With every operator that it may use. */
  parent: Candidate;
  /** Each earlier edit of this parent and its effect, in words. */
  experience: string[];
  failures: Failure[];
  /** The fingerprints of every workflow so far. */
  tried: ReadonlySet<string>;
  scope: CallScope;
  random: Random;
}

/** Makes one change that runs and has not been tried. `value` is null when every attempt was refused. */
export type Proposer = (
  context: RunContext,
  brief: Brief,
) => Promise<{ value: Proposal | null; refusals: string[] }>;
