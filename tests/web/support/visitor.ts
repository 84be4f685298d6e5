// Someone with the site open in a browser of their own.
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect } from 'vitest';

export const password = 'open sesame';

/** On the desktop the picture is 512 x 256, so it has the very pixels of `bsx convert`. */
export const screens = {
  desktop: { viewport: { width: 1000, height: 760 } },
  phone: {
    viewport: { width: 360, height: 700 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  },
} satisfies Record<string, BrowserContextOptions>;

export class Visitor {
  /** The lines that the page has sent to the game; of a long one, its end. */
  readonly sent: string[] = [];
  /** Script errors, missing files, and whatever the page's policy had to block. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {}

  static async arrive(
    browser: Browser,
    address: string,
    screen: BrowserContextOptions,
  ): Promise<Visitor> {
    const page = await browser.newPage(screen);
    const visitor = new Visitor(page);
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => visitor.faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) visitor.faults.push(message.text());
    });
    page.on('response', (response) => {
      if (response.status() >= 400) visitor.faults.push(`${response.status()} ${response.url()}`);
    });
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => {
        if (String(payload).endsWith('\r\n')) visitor.sent.push(String(payload).trimEnd());
      });
    });
    await page.goto(address);
    return visitor;
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async choose(name: string): Promise<void> {
    await this.page.getByRole('radio', { name, exact: true }).check();
  }

  async goTo(view: 'Play' | 'Draw'): Promise<void> {
    await this.page.getByRole('link', { name: view }).click();
    await this.page.getByRole('region', { name: view }).waitFor();
  }

  /** What shows in the terminal. */
  async text(): Promise<string> {
    const rows = await this.page.locator('.xterm-rows > div').allTextContents();
    return rows
      .map((row) => row.replaceAll('\u00a0', ' ').trimEnd())
      .join('\n')
      .trimEnd();
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.text()).toMatch(text);
  }

  async reads(selector: string, text: string | RegExp): Promise<void> {
    await expect.poll(() => this.page.textContent(selector)).toMatch(text);
  }

  /** Types a line, and waits for the game's reply. */
  async enter(line: string, reply: string | RegExp): Promise<void> {
    await this.page.fill('#command', line);
    await this.page.keyboard.press('Enter');
    await this.sees(reply);
  }

  async logIn(name: string): Promise<void> {
    await this.sees(/Name:$/);
    await this.enter(name, /assword:$/);
    if ((await this.text()).endsWith('Choose a password:')) await this.enterPassword(/Again:$/);
    await this.enterPassword(/^>$/m);
  }

  async pixels(canvas = '#picture'): Promise<PNG> {
    const address = await this.page.$eval(canvas, (element: HTMLCanvasElement) =>
      element.toDataURL(),
    );
    return PNG.sync.read(Buffer.from(address.split(',')[1] ?? '', 'base64'));
  }

  /** What axe finds wrong for screen readers, keyboards and weak eyes. */
  async barriers(): Promise<string[]> {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run()');
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target }) => `${id}: ${String(target)}`),
    );
  }

  private async enterPassword(reply: RegExp): Promise<void> {
    await this.page.locator('#command[type=password]').waitFor();
    await this.enter(password, reply);
  }
}
