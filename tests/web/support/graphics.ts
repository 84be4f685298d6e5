import type { Graphic } from '../../../web/src/bsx/graphic';

/** Polygons that all differ, and all show. */
export function graphicOf(polygons: number, points: number): Graphic {
  return Array.from({ length: polygons }, (_, index) => ({
    colour: index % 16,
    points: Array.from({ length: points }, (_, corner) => {
      const angle = (2 * Math.PI * corner) / points;
      return {
        x: Math.round(20 + 30 * (index % 8) + 18 * Math.cos(angle)),
        y: Math.round(36 + 60 * (index >> 3) + 34 * Math.sin(angle)),
      };
    }),
  }));
}

export interface Pixels {
  width: number;
  height: number;
  /** RGBA. */
  data: Uint8Array | Uint8ClampedArray;
}

/** The share of `expected`'s pixels that differ from the middle of their square in `actual`. */
export function wrongShare(actual: Pixels, expected: Pixels): number {
  const scale = actual.width / expected.width;
  const middle = scale >> 1;
  let wrong = 0;
  for (let y = 0; y < expected.height; ++y) {
    for (let x = 0; x < expected.width; ++x) {
      const here = 4 * ((y * scale + middle) * actual.width + x * scale + middle);
      const there = 4 * (y * expected.width + x);
      for (let channel = 0; channel < 4; ++channel) {
        if (actual.data[here + channel] === expected.data[there + channel]) continue;
        ++wrong;
        break;
      }
    }
  }
  return wrong / (expected.width * expected.height);
}

/** The top left corner of what has this colour, in pixels of the canvas. */
export function cornerOf(
  { width, data }: Pixels,
  rgb: string,
): { x: number; y: number } | undefined {
  const at = Buffer.from(data).indexOf(`${rgb}ff`, 0, 'hex') / 4;
  const scale = width / 512;
  return at < 0 ? undefined : { x: (at % width) / scale, y: Math.floor(at / width) / scale };
}
