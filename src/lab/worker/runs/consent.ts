import { expectedSpend } from '../../../core/forecast/estimate';
import { UNCAPPED_TOKENS } from '../../../core/forecast/forecast';
import type { Run } from '../../../core/log/run';
import type { RunView } from '../../../core/log/view';
import { tokensOf, totalOf } from '../../../core/settings/cost';
import { modelFor, ROLES } from '../../../core/settings/settings';
import { formatRoughly } from '../../../core/words';
import { reachOf } from './redirect';

const OPTIONS = {
  executor: 'endpoint',
  optimizer: 'optimizerEndpoint',
  extractor: 'extractorEndpoint',
  fallback: 'fallbackEndpoint',
  judge: 'judgeEndpoint',
};

/** The options of `lab.resume` that would choose what an imported run names and no script has chosen yet. */
export function unchosenIn({ imported, settings, chosenEndpoints = [] }: Run): string[] {
  if (!imported) return [];
  return ROLES.flatMap((role) => {
    const reach = reachOf(modelFor(settings, role));
    const follows = role !== 'executor' && reach === reachOf(settings.model);
    if (reach === undefined || follows || chosenEndpoints.includes(reach)) return [];
    return `${OPTIONS[role]}: ${JSON.stringify(reach)}`;
  });
}

/** A screen shows where the calls will go beside its button. A script has seen nothing, so it gets this first. */
export function consentNeeded(run: Run, view: RunView): Error {
  const left = totalOf(expectedSpend(run.settings, view));
  return new Error(
    [
      'This run came from a file, so nothing is sent, and no key, until you choose where it goes.',
      `If you trust what the file names, pass { ${unchosenIn(run).join(', ')} } as the third argument of lab.resume, or the address as --endpoint. A server of your own may stand in its place.`,
      left.calls >= 1 &&
        `Finishing it takes about ${formatRoughly(left.calls)} more calls and ${formatRoughly(tokensOf(left))} tokens. Unless you cap its tokens, it pauses within ${formatRoughly(UNCAPPED_TOKENS)}.`,
    ]
      .filter(Boolean)
      .join(' '),
  );
}
