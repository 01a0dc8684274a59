/** A Vitest reporter that fails a run in which any test was skipped. Vitest requires the default export. */
export default class NoSkips {
  /** @param {readonly import('vitest/node').TestModule[]} modules */
  onTestRunEnd(modules) {
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      console.error(`Skipped, which CI does not allow: ${test.fullName}`);
      process.exitCode = 1;
    }
  }
}
