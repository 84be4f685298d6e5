import { existsSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { paletteEntry } from '../../../web/src/bsx/palette';
import { canvasHeight, canvasWidth, Raster } from '../../../web/src/bsx/raster';
import { cases } from '../support/cases';
import { type Pixels, wrongShare } from '../support/graphics';
import { sourcePath } from '../support/paths';
import { RecordedSession, utf8 } from '../support/recorded_session';

function drawn(stream: string, scale: number): Pixels {
  const tableau = new RecordedSession().receive(stream).tableaux.at(-1);
  if (!tableau) throw new Error('the stream paints nothing');
  const { width, height, bytes } = new Raster(scale).draw(tableau);
  return { width, height, data: bytes };
}

test.each(cases.streams)("stream %# has the library's very pixels", ({ stream, pixels }) => {
  const rgba = pixels.replace(
    /./g,
    (colour) => `${paletteEntry(parseInt(colour, 16)).css.slice(1)}ff`,
  );
  const expected = { width: canvasWidth, height: canvasHeight, data: Buffer.from(rgba, 'hex') };
  expect(wrongShare(drawn(utf8(stream), 1), expected)).toBe(0);
});

test('a larger raster has finer edges, and no colours in between', () => {
  const stream = '@DFSa.0103010000FFFFFF00@SCEa.@RFS';
  const colours = new Uint32Array(drawn(stream, 4).data.buffer);
  const edgeOfRow = (row: number) =>
    colours.subarray(row * 4 * canvasWidth).findIndex((c) => c !== colours[0]);
  expect(new Set(colours).size).toBe(2);
  expect([400, 401, 402].map((row) => edgeOfRow(row) - edgeOfRow(row + 1))).toEqual([2, 2, 2]);
});

/** JTA never paints its outermost pixels. The files show them as 123456, which no raster has. */
function unpaintedShare({ data }: Pixels): number {
  const pixels = Buffer.from(data).toString('hex').match(/.{8}/g) ?? [];
  return pixels.filter((pixel) => pixel === '123456ff').length / pixels.length;
}

const pictures = sourcePath('../shared/pictures');

describe.skipIf(!existsSync(pictures))('against JTA (skipped without ../shared/pictures)', () => {
  const names = ['even-odd', 'example-scene', 'layers-and-edges', 'palette', 'regenbogen-clock'];
  test.each(names)('%s differs in under 1% of what JTA painted', (name) => {
    const stream = readFileSync(`${pictures}/${name}.stream`, 'latin1');
    const expected = PNG.sync.read(readFileSync(`${pictures}/${name}.png`));
    for (const scale of [1, 3])
      expect(wrongShare(drawn(stream, scale), expected) - unpaintedShare(expected)).toBeLessThan(
        0.01,
      );
  });
});
