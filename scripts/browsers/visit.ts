import { By, until, type WebDriver, type WebElement } from 'selenium-webdriver';

const WAIT_MS = 60_000;

/** What a user does on the page, in WebDriver's terms. */
export class Visit {
  readonly #driver: WebDriver;
  readonly #url: string;

  constructor(driver: WebDriver, url: string) {
    this.#driver = driver;
    this.#url = url;
  }

  async open(hash: string): Promise<void> {
    await this.#driver.get(this.#url + hash);
    await this.until('window.lab');
  }

  /** WebDriver's own refresh is a forced one in Firefox, which goes round the service worker. */
  async reload(): Promise<void> {
    const old = await this.#driver.findElement(By.css('body'));
    await this.#driver.executeScript('location.reload()');
    await this.#driver.wait(until.stalenessOf(old), WAIT_MS);
    await this.until('window.lab');
  }

  back(): Promise<void> {
    return this.#driver.navigate().back();
  }

  /** Awaits an expression in the page, which may read `given`. */
  async ask<T>(expression: string, given: unknown = null): Promise<T> {
    const { value, error } = await this.#driver.executeAsyncScript<{ value: T; error?: string }>(
      `const [given, done] = arguments;
      (async () => ${expression})().then((value) => done({ value }), (error) => done({ error: String(error) }));`,
      given,
    );
    if (error) throw new Error(error);
    return value;
  }

  async until(expression: string, given?: string): Promise<void> {
    await this.#driver
      .wait(() => this.ask(`!!(${expression})`, given), WAIT_MS)
      .catch(async () => {
        const shown = await this.ask<string>('document.body.innerText.slice(0, 600)');
        throw new Error(`Gave up waiting for ${given ?? expression}. The page says:\n${shown}`);
      });
  }

  sees(text: string): Promise<void> {
    return this.until('document.body.innerText.includes(given)', text);
  }

  /** The last button, link or label that has just these words in it, or in a part of it. */
  async press(words: string): Promise<void> {
    const by = By.xpath(
      `//*[self::button or self::a or self::label][descendant-or-self::*[normalize-space() = "${words}"]]`,
    );
    const found = async (): Promise<WebElement | undefined> => (await this.#driver.findElements(by)).at(-1);
    await (await this.#driver.wait(found, WAIT_MS, `There is no "${words}" to press.`))?.click();
  }
}
