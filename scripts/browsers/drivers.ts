import { Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote';

export interface Browser {
  program: string;
  capabilities: object;
}

export const BROWSERS: Record<string, Browser> = {
  firefox: {
    program: 'geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  webkit: { program: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

const SCRIPT_MS = 120_000;

/** In a new profile. */
export async function withDriver(
  { program, capabilities }: Browser,
  use: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  const service = new DriverService.Builder(program).setLoopback(true).build();
  const address = await service.start().catch((cause: unknown) => {
    throw new Error(`${program} could not be started. Install it, and put it on the PATH.`, { cause });
  });
  let driver: WebDriver | undefined;
  try {
    driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await driver.manage().setTimeouts({ script: SCRIPT_MS });
    await use(driver);
  } finally {
    await driver?.quit().catch(() => undefined);
    await service.kill();
  }
}
