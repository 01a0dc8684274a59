import { reportSkips } from './skips.js';

/** A Playwright reporter, which has to be the default export. */
export default class Skips {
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
    const skipped = this.#suite?.allTests().filter((test) => test.expectedStatus === 'skipped') ?? [];
    return reportSkips(skipped.map(({ title }) => title)) ? undefined : { status: 'failed' };
  }
}
