import { expect, test } from 'vitest';
import { GraphicError, toHex } from '../../../web/src/bsx/graphic';
import { formatGraphicFile, parseGraphicFile } from '../../../web/src/bsx/graphic_file';
import { covers } from '../../../web/src/bsx/raster';
import { maxPoints, maxPolygons } from '../../../web/src/limits';
import { cases } from '../support/cases';
import { graphicOf } from '../support/graphics';

const { plain, rich, others } = cases.files;

test.each([plain, rich, ...others])('file %# reads as it does in the library', (file) => {
  if (file.hex === null) {
    expect(() => parseGraphicFile(file.text)).toThrow(GraphicError);
  } else {
    const { graphic } = parseGraphicFile(file.text);
    expect([toHex(graphic), covers(graphic)]).toEqual([file.hex, file.covers]);
  }
});

test('a file is written as the library writes it', () => {
  expect(formatGraphicFile(parseGraphicFile(plain.text).graphic)).toBe(plain.text);
});

test('a file that holds more than one graphic says so', () => {
  expect([plain, rich].map(({ text }) => parseGraphicFile(text).partial)).toEqual([false, true]);
});

test('a graphic at both limits reads back', () => {
  const graphic = graphicOf(maxPolygons, maxPoints);
  expect(parseGraphicFile(formatGraphicFile(graphic)).graphic).toEqual(graphic);
});

test.each([
  ['21', '33 polygons, but the limit is 32'],
  [toHex(graphicOf(1, maxPoints + 1)), 'polygon 1 has 33 points, but the limit is 32'],
  ['02 0000 0010', 'polygon 2 has colour 16'],
  ['01 0100 0O00', "in polygon 1, 'O' is not a hex digit"],
  ['01 0100 00', 'polygon 1 is cut short'],
  ['01 0000 00', 'more follows polygon 1, the last'],
  ['assign rat\nuse /obj/rat\n', 'holds no graphic'],
])('a bad file names its fault (%#)', (text, message) => {
  expect(() => parseGraphicFile(text)).toThrow(message);
});
