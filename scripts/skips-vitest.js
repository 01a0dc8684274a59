import { reportSkips } from './skips.js';

/** A Vitest reporter, which has to be the default export. */
export default class Skips {
  /** @param {readonly import('vitest/node').TestModule[]} modules */
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    if (!reportSkips(skipped.map(({ fullName }) => fullName))) process.exitCode = 1;
  }
}
