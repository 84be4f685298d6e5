import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { cornerOf, wrongShare } from '../support/graphics';
import { buildPath } from '../support/paths';
import { onEachDriver } from '../support/site';
import { password, type Visitor } from '../support/visitor';

/** A figure that is easily found: a magenta block. */
const block = '01040D7F7F877F878F7F8F';

test('the site has only the kinds of file that FluffOS serves', () => {
  const files = ['www', 'www/assets'].flatMap((folder) => readdirSync(buildPath(folder)));
  expect(files.filter((file) => !/\.(html|js|css|svg|txt)$/.test(file))).toEqual(['assets']);
});

onEachDriver(({ demo, visit }) => {
  let ada: Visitor;
  let bob: Visitor;
  const figureOn = async (visitor: Visitor) => cornerOf(await visitor.pixels(), 'ff00ff');

  /** The things that stand in a room hide a little of it. */
  async function isShown(visitor: Visitor, room: string): Promise<void> {
    const scene = demo.converted(demo.stored(`/world/rooms/${room}`));
    await expect.poll(async () => wrongShare(await visitor.pixels(), scene)).toBeLessThan(0.2);
  }

  beforeAll(async () => {
    ada = await visit();
    bob = await visit('phone');
  });

  test('no step is sent at the login', async () => {
    await ada.sees(/Name:$/);
    await isShown(ada, 'harbour');
    await ada.page.keyboard.press('ArrowLeft');
    await ada.enter('a', 'A name has');
    expect(ada.sent).toEqual(['#VER BSXWEB 1.0', 'a']);
  });

  test('a newcomer logs in, and the password is neither shown nor recalled', async () => {
    await ada.logIn('ada');
    expect(await ada.text()).not.toContain(password);
    await ada.page.locator('#command[type=text]').press('ArrowUp');
    expect(await ada.page.inputValue('#command')).toBe('ada');
  });

  test('the picture follows the player from room to room', async () => {
    await isShown(ada, 'square');
    await ada.enter('south', 'The harbour');
    await isShown(ada, 'harbour');
  });

  test('the picture has pixels for all of a larger screen', async () => {
    const size = ada.page.viewportSize() ?? { width: 0, height: 0 };
    await ada.page.setViewportSize({ width: 2400, height: 1200 });
    await expect.poll(async () => (await ada.pixels()).width).toBe(1536);
    expect((await ada.page.locator('#picture').boundingBox())?.width).toBeGreaterThan(1024);
    await ada.page.setViewportSize(size);
    await expect.poll(async () => (await ada.pixels()).width).toBe(512);
  });

  test('arrow keys move the figure, and leave no prompts behind', async () => {
    await ada.enter(`gfx set /world/avatars/knight ${block}`, 'evision');
    await ada.enter('avatar knight', 'like the knight');
    await ada.enter('home', 'A workshop');
    await ada.page.keyboard.press('Escape');
    for (const key of [
      ...Array<string>(15).fill('ArrowLeft'),
      ...Array<string>(7).fill('ArrowDown'),
    ])
      await ada.page.keyboard.press(key);
    await expect.poll(() => figureOn(ada)).toEqual({ x: 0, y: 239 });
    for (const key of ['ArrowUp', 'PageUp', 'Escape', 'ArrowRight', 'Shift+ArrowUp'])
      await ada.page.keyboard.press(key);
    await expect.poll(() => figureOn(ada)).toEqual({ x: 64, y: 227 });
    expect(await ada.text()).toMatch(/goblin\.\n>$/);
  });

  test('the keyboard passes through the terminal, and typing goes to the line', async () => {
    const { keyboard } = ada.page;
    await keyboard.press('Shift+Tab');
    await keyboard.press('Shift+Tab');
    expect(await ada.page.getAttribute(':focus', 'aria-label')).toBe('Step southeast');
    await keyboard.press('Enter');
    await expect.poll(() => figureOn(ada)).toEqual({ x: 96, y: 231 });
    await keyboard.press('Tab');
    await keyboard.type('who\n');
    await ada.sees('> who\nIn the game');
  });

  test('a phone shows it all without scrolling, and its pad walks', async () => {
    await bob.logIn('bob');
    await isShown(bob, 'square');
    const { width, height } = bob.page.viewportSize() ?? {};
    const extent = await bob.page.$eval('html', (html) => [html.scrollWidth, html.scrollHeight]);
    expect(extent).toEqual([width, height]);
    await bob.button('Step northeast').tap();
    await bob.enter('say here', 'You say: here');
    expect(bob.sent.slice(-2)).toEqual(['micro_ne', 'say here']);
  });

  test('a finger draws a polygon', async () => {
    await bob.goTo('Draw');
    for (const position of [
      { x: 30, y: 30 },
      { x: 200, y: 40 },
      { x: 99, y: 150 },
    ])
      await bob.page.tap('#sheet', { position });
    await bob.button('Finish').tap();
    await bob.reads('#polygons', /^forestgreen3 points$/);
    await bob.goTo('Play');
  });

  test('text is exact, and is neither a command nor markup', async () => {
    await ada.enter('goto bob', 'Bob');
    const lines = ['me@example.org @@ @TMS @', '<img src=x><b>&amp;</b>', '@SCEx.@RFS Grüße 世界'];
    for (const line of lines) {
      await bob.enter(`say ${line}`, `You say: ${line}\n`);
      await ada.sees(`Bob says: ${line}`);
    }
    expect(await ada.page.locator('#terminal :is(img, b)').count()).toBe(0);
    await isShown(ada, 'square');
  });

  test('a screen reader is told the news, and meets no barrier', async () => {
    await bob.enter('say hello', 'You say: hello');
    await ada.reads('#terminal [aria-live]', 'Bob says: hello');
    expect(await ada.barriers()).toEqual([]);
  });

  test('a lost connection is announced, and can be made again', async () => {
    await demo.kill();
    await ada.reads('#status', 'Connection lost');
    await ada.button('Reconnect').click();
    await ada.reads('#status', 'No connection');
    await demo.start();
    await ada.button('Reconnect').click();
    await ada.logIn('ada');
    await ada.enter('goto /world/rooms/forest', /forest/i);
    await isShown(ada, 'forest');
    await ada.enter('say a@@b', 'You say: a@@b\n');
    await ada.enter('quit', /Goodbye\.\s+Connection closed/);
  });
});
