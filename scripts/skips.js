/**
 * Names the tests that were skipped, which happens only for want of data. False if `A2FLOW_DATA` forbids that.
 * @param {string[]} titles
 */
export function reportSkips(titles) {
  if (titles.length === 0) return true;
  const allowed = !process.env.A2FLOW_DATA;
  const heading = allowed
    ? 'Skipped, because their data is not here and could not be downloaded. A2FLOW_DATA can name a folder that holds it:'
    : 'Skipped, which is not allowed when A2FLOW_DATA is set:';
  console.error([heading, ...titles].join('\n  '));
  return allowed;
}
