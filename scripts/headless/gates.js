/** @typedef {{ minScore?: number, noRegression: boolean }} Gates */

/** @param {string | undefined} text */
export function minScoreFrom(text) {
  if (text === undefined) return undefined;
  if (/^(0?\.\d+|0|1(\.0+)?)$/.test(text)) return Number(text);
  throw new Error(`--min-score must be a number from 0 to 1, such as 0.8, not "${text}".`);
}

/**
 * Why a finished run fails the gates, in sentences. A gate with nothing to measure fails.
 * @param {import('../remote-lab.js').Summary} summary
 * @param {{ claim: string, mean: number, size: number } | null} against Its winner, less that of the run that it began from.
 * @param {Gates} gates
 */
export function brokenGates({ best, test }, against, { minScore, noRegression }) {
  /** @param {number} share */
  const percent = (share) => (100 * share).toFixed(1);
  const score = best?.test ?? 0;
  const low = minScore !== undefined && score < minScore - 1e-9;
  const isComparable = against !== null || test?.start !== undefined;
  return [
    low && `The test score of ${percent(score)}% is below ${percent(minScore)}%.`,
    noRegression &&
      !isComparable &&
      'There is nothing on this test to compare with. Give a prompt, or --from with the same test.',
    noRegression &&
      against?.claim === 'worse' &&
      `It is ${percent(-against.mean)} points behind the earlier run on ${against.size} problems, which is unlikely to be chance.`,
    noRegression &&
      test?.claims.start === 'worse' &&
      'The winner is clearly behind what the run started from.',
  ].filter((sentence) => sentence !== false);
}
