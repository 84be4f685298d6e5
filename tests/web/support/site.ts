import { execFileSync } from 'node:child_process';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { Demo, drivers } from './demo';
import { screens, Visitor } from './visitor';

export interface Site {
  demo: Demo;
  visit: (screen?: keyof typeof screens) => Promise<Visitor>;
}

function launchChromium(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

/** Runs the tests, in order, on each driver: one game and one browser for them all. */
export function onEachDriver(tests: (site: Site) => void): void {
  for (const { name, binary } of drivers) {
    describe.skipIf(!binary)(name, () => {
      const demo = new Demo(binary);
      const visitors: Visitor[] = [];
      let browser: Browser | undefined;
      beforeAll(async () => {
        [browser] = await Promise.all([launchChromium(), demo.setUp()]);
      });
      afterEach(() => expect(visitors.flatMap(({ faults }) => faults.splice(0))).toEqual([]));
      afterAll(() => Promise.all([browser?.close(), demo.tearDown()]));
      tests({
        demo,
        async visit(screen = 'desktop') {
          if (!browser) throw new Error('the browser has not started');
          const visitor = await Visitor.arrive(browser, demo.address, screens[screen]);
          visitors.push(visitor);
          return visitor;
        },
      });
    });
  }
}
