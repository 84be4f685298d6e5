import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { toHex } from '../../../web/src/bsx/graphic';
import { maxFileBytes, maxPoints, maxPolygons } from '../../../web/src/limits';
import { cases } from '../support/cases';
import { cornerOf, graphicOf, wrongShare } from '../support/graphics';
import { onEachDriver } from '../support/site';
import type { Visitor } from '../support/visitor';

const workshop = '/home/ada/workshop';
const drawn = ['02', '04030000FF00FFFF00FF', '030C2814C81480C8'].join('');

onEachDriver(({ demo, visit }) => {
  let ada: Visitor;
  let bob: Visitor;

  /** Presses at the first point of the graphic, and drags to the second if there is one. */
  async function stroke(...points: [x: number, y: number][]): Promise<void> {
    const box = await ada.page.locator('#sheet').boundingBox();
    if (!box) throw new Error('the drawing does not show');
    for (const [index, [x, y]] of points.entries()) {
      await ada.page.mouse.move(
        box.x + (box.width * (x + 0.1)) / 256,
        box.y + (box.height * (255.1 - y)) / 256,
      );
      if (index === 0) await ada.page.mouse.down();
    }
    await ada.page.mouse.up();
  }

  async function hex(): Promise<string> {
    await ada.button('Hex').click();
    const text = await ada.page.inputValue('#hex');
    await ada.button('Close').click();
    return text.replace(/\s/g, '');
  }

  async function paste(text: string): Promise<void> {
    await ada.button('Hex').click();
    await ada.page.fill('#hex', text);
    await ada.button('Open this hex').click();
  }

  async function upload(button: string, name: string, contents: string | Buffer): Promise<void> {
    const chooser = ada.page.waitForEvent('filechooser');
    await ada.button(button).click();
    await (await chooser).setFiles(demo.write(name, contents));
  }

  async function bobIsShown(scene: string): Promise<void> {
    const expected = demo.converted(scene);
    await expect.poll(async () => wrongShare(await bob.pixels(), expected)).toBe(0);
  }

  beforeAll(async () => {
    ada = await visit();
    bob = await visit();
  });

  test('before the login, the editor says nothing to the game', async () => {
    await ada.sees(/Name:$/);
    await ada.goTo('Draw');
    await ada.reads('#game-note', 'Log in');
    await ada.goTo('Play');
    await ada.logIn('ada');
    expect(ada.sent.filter((line) => line.startsWith('gfx'))).toEqual([]);
  });

  test('a player who is no builder is turned away by the game', async () => {
    await bob.logIn('bob');
    await bob.goTo('Draw');
    await bob.reads('#game-note', /builder/);
    expect(await bob.button('Save to game').isDisabled()).toBe(true);
    await bob.goTo('Play');
  });

  test('a builder draws a room, and a second player sees it at once', async () => {
    // Figures with no polygons leave the whole scene to compare.
    await ada.enter('gfx set /world/avatars/knight 00', 'evision');
    await ada.enter('promote bob', /builder/);
    for (const visitor of [ada, bob]) await visitor.enter('avatar knight', 'like the knight');
    await ada.enter('home', 'A workshop');
    await bob.enter('goto ada', 'A workshop');

    await ada.goTo('Draw');
    await ada.reads('#target', 'A workshop');
    await ada.button('Open from game').click();
    await ada.reads('#message', 'no picture yet');
    await ada.choose('skyblue');
    await ada.choose('Rectangle');
    await stroke([0, 0], [260, 260]);
    await ada.choose('Polygon');
    await ada.choose('tomato');
    for (const point of [
      [40, 20],
      [200, 20],
      [100, 100],
      [40, 20],
    ] as const)
      await stroke([...point]);
    await ada.choose('Select');
    await stroke([100, 100], [128, 200]);
    await ada.reads('#polygon-count', '2 / 32');
    await ada.button('Save to game').click();
    await ada.reads('#message', workshop);
    expect(demo.stored(workshop)).toBe(drawn);
    await bobIsShown(drawn);
    expect(await ada.barriers()).toEqual([]);
  });

  test('unsaved work, its undo steps and its target outlive a reload', async () => {
    await ada.button('Send back').click();
    await ada.page.reload();
    expect(await hex()).toBe(['02', '030C2814C81480C8', '04030000FF00FFFF00FF'].join(''));
    await ada.page.keyboard.press('Control+z');
    expect(await hex()).toBe(drawn);
    await ada.reads('#target', 'A workshop');
    await ada.goTo('Play');
    await ada.logIn('ada');
  });

  test('a full-size graphic is saved where it was opened, though the builder has walked on', async () => {
    const square = demo.stored('/world/rooms/square');
    const full = toHex(graphicOf(maxPolygons, maxPoints));
    await ada.enter('down', 'Gullhaven square');
    await ada.goTo('Draw');
    await ada.reads('#target', /A workshop \(not here\).*Gullhaven square/);
    await paste(full.toLowerCase());
    await ada.reads('#polygon-count', '32 / 32');
    await ada.button('Save to game').click();
    await ada.reads('#message', workshop);
    expect([demo.stored(workshop), demo.stored('/world/rooms/square')]).toEqual([full, square]);
    await bobIsShown(full);

    await ada.button('New').click();
    await ada.goTo('Play');
    await ada.enter('home', /goblin[^>]*>$/);
    expect(await ada.text()).not.toContain('[gfx');
    await ada.goTo('Draw');
    await ada.reads('#target', 'goblin');
    await ada.button('Open from game').click();
    await ada.reads('#message', 'Opened');
    expect(await hex()).toBe(full);
    await paste(drawn);
    await ada.button('Save to game').click();
    await bobIsShown(drawn);
  });

  test('a thing is drawn by keyboard alone, previewed on the scene, and saved', async () => {
    await ada.page.selectOption('#target', { index: 1 });
    await ada.button('Open from game').click();
    await ada.reads('#message', 'goblin');
    expect(await ada.page.isVisible('#foot text')).toBe(true);
    await ada.choose('magenta');
    await ada.page.focus('#board');
    for (const key of [
      'r',
      'Space',
      'Shift+ArrowRight',
      'Shift+ArrowUp',
      'Space',
      'v',
      '.',
      'ArrowLeft',
    ])
      await ada.page.keyboard.press(key);
    expect(await hex()).toBe('01040D7E7F877F87877F87');
    await expect
      .poll(async () => cornerOf(await ada.pixels('#preview'), 'ff00ff'))
      .toEqual({ x: 256, y: 239 });
    expect(cornerOf(await ada.pixels('#preview'), 'ff6347')).toBeDefined();
    await ada.button('Save to game').click();
    await expect.poll(async () => cornerOf(await bob.pixels(), 'ff00ff')).toBeDefined();
  });

  test('files are opened and saved, and a bad one changes nothing', async () => {
    const { plain, rich } = cases.files;
    await upload('Open file', 'door.bsx', rich.text);
    await ada.reads('#message', 'only the first graphic of door.bsx');
    await upload('Open file', 'Old Mill.BSX', plain.text);
    await ada.reads('#message', 'Opened Old Mill.BSX');
    await upload('Open file', 'bad.bsx', '01 0300 00');
    await ada.reads('#message', 'bad.bsx cannot be opened: polygon 1 is cut short');
    const saving = ada.page.waitForEvent('download');
    await ada.button('Save file').click();
    const download = await saving;
    expect(download.suggestedFilename()).toBe('Old Mill.bsx');
    expect(readFileSync(await download.path(), 'utf8')).toBe(plain.text);
  });

  test('a file may be as large as the limit, and no larger', async () => {
    await upload('Open file', 'over.bsx', drawn.padEnd(maxFileBytes + 1));
    await ada.reads('#message', 'over the limit of 32 MiB');
    await upload('Open file', 'at.bsx', drawn.padEnd(maxFileBytes));
    await ada.reads('#message', 'Opened at.bsx');
  });

  test('a drawing from elsewhere replaces a picture only when the builder agrees', async () => {
    await ada.button('New').click();
    const before = ada.sent.length;
    const asked = ada.page.waitForEvent('dialog').then(async (dialog) => {
      await dialog.dismiss();
      return dialog.message();
    });
    await ada.button('Save to game').click();
    expect(await asked).toContain('Replace the picture of A workshop');
    await hex();
    expect(ada.sent).toHaveLength(before);
  });

  test('a picture to trace over is shown, and outlives a reload', async () => {
    await upload('Choose a picture', 'notes.png', 'no picture');
    await ada.reads('#message', 'notes.png cannot be opened');
    await upload('Choose a picture', 'sketch.png', PNG.sync.write(demo.converted(drawn)));
    await ada.page.locator('#tracing').waitFor();
    await ada.page.reload();
    expect(await ada.page.$eval('#tracing', (image: HTMLImageElement) => image.naturalWidth)).toBe(
      1024,
    );
    await ada.button('Remove the picture').click();
    expect(await ada.page.isVisible('#tracing')).toBe(false);
  });
});
