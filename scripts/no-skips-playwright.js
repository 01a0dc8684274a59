/** A Playwright reporter that fails a run in which any test was skipped. Playwright requires the default export. */
export default class NoSkips {
  /** @type {import('@playwright/test/reporter').Suite | undefined} */
  #suite;

  /**
   * @param {unknown} _config
   * @param {import('@playwright/test/reporter').Suite} suite
   */
  onBegin(_config, suite) {
    this.#suite = suite;
  }

  /** @returns {Promise<{ status: 'failed' } | undefined>} */
  async onEnd() {
    const skipped = this.#suite?.allTests().filter((test) => test.outcome() === 'skipped') ?? [];
    for (const test of skipped) console.error(`Skipped, which CI does not allow: ${test.title}`);
    return skipped.length > 0 ? { status: 'failed' } : undefined;
  }
}
