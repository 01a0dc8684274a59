import { reportSkips } from './skips.js';

/** A Vitest reporter, which has to be the default export. */
export default class Skips {
  /** @param {readonly import('vitest/node').TestModule[]} modules */
  onTestRunEnd(modules) {
    // A test in a skipped suite within a skipped suite stays pending.
    const skipped = modules.flatMap(({ children }) => [
      ...children.allTests('skipped'),
      ...children.allTests('pending'),
    ]);
    if (!reportSkips(skipped.map(({ fullName }) => fullName))) process.exitCode = 1;
  }
}
