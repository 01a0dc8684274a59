import type { BrowserContext } from '@playwright/test';

/** What the browser reports against the Content Security Policy from now on, in any page or its workers. */
export function violationsIn(context: BrowserContext): string[] {
  const violations: string[] = [];
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) violations.push(message.text());
  });
  const report = () => {
    const log = ({ body }: Report) => console.error(`Content Security Policy: ${JSON.stringify(body)}`);
    const options = { types: ['csp-violation'], buffered: true };
    new ReportingObserver((reports) => reports.forEach(log), options).observe();
  };
  // A worker may have ended by the time that it is asked.
  context.on('page', (page) => page.on('worker', (worker) => worker.evaluate(report).catch(() => {})));
  return violations;
}
