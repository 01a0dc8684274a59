const MIN_LOOP_CHARS = 160;
const MAX_PERIOD_CHARS = 400;

/**
 * The length at which `text` first ends in one passage said three times over (more often, if the passage is
 * short), or null. It depends on the text alone, so a reply is cut at the same place however it was chunked.
 */
export function loopEnd(text: string): number | null {
  let end: number | null = null;
  for (let period = 1; period <= Math.min(MAX_PERIOD_CHARS, text.length / 3); period++) {
    const needed = Math.max(2 * period, MIN_LOOP_CHARS - period);
    const limit: number = end ?? text.length;
    for (let i = period, run = 0; i < limit; i++) {
      run = text.charCodeAt(i) === text.charCodeAt(i - period) ? run + 1 : 0;
      if (run === needed) {
        end = i + 1;
        break;
      }
    }
  }
  return end;
}
