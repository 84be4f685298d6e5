// A graphic and its hex. Graphics are never changed in place, so the cache, the picture and the
// editor's undo steps can all share one.
import { maxPoints, maxPolygons } from '../limits';
import { palette } from './palette';

/** Y = 0 is the bottom. X is drawn twice as wide as Y. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Polygon {
  readonly colour: number;
  readonly points: readonly Point[];
}

export type Graphic = readonly Polygon[];
export type Kind = 'scene' | 'object';

/** A place on a scene's floor: x 0-15, and y from 0 at the front to 7. */
export type Spot = Point;

export const maxCoordinate = 255;
/** The point of an object that stands on its spot. */
export const foot: Point = { x: 127, y: 127 };

export class GraphicError extends Error {}
/** What there is of the graphic is right, but more must follow. */
export class CutShort extends GraphicError {}

/** Reads the graphic whose hex starts at `start`, and tells where it ends. */
export function readGraphic(text: string, start = 0): { graphic: Graphic; end: number } {
  let at = start;
  let place = 'the count of polygons';
  const digit = () => {
    const character = text[at++];
    if (character === undefined) throw new CutShort(`${place} is cut short`);
    const value = parseInt(character, 16);
    if (Number.isNaN(value))
      throw new GraphicError(`in ${place}, '${character}' is not a hex digit`);
    return value;
  };
  const number = () => digit() * 16 + digit();

  const count = number();
  if (count > maxPolygons)
    throw new GraphicError(`${count} polygons, but the limit is ${maxPolygons}`);
  const graphic = Array.from({ length: count }, (_, index): Polygon => {
    place = `polygon ${index + 1}`;
    const length = number();
    if (length > maxPoints)
      throw new GraphicError(`${place} has ${length} points, but the limit is ${maxPoints}`);
    const colour = number();
    if (colour >= palette.length)
      throw new GraphicError(`${place} has colour ${colour}, but colours are 0 to 15`);
    return { colour, points: Array.from({ length }, () => ({ x: number(), y: number() })) };
  });
  return { graphic, end: at };
}

/** Reads hex that is one graphic and nothing more. */
export function fromHex(hex: string): Graphic {
  const { graphic, end } = readGraphic(hex);
  if (end < hex.length) throw new GraphicError(`more follows polygon ${graphic.length}, the last`);
  return graphic;
}

/** `separator` goes after the count and between polygons. */
export function toHex(graphic: Graphic, separator = ''): string {
  const hex = (numbers: number[]) => numbers.map((n) => n.toString(16).padStart(2, '0')).join('');
  const polygons = graphic.map(({ colour, points }) =>
    hex([points.length, colour, ...points.flatMap(({ x, y }) => [x, y])]),
  );
  return [hex([graphic.length]), ...polygons].join(separator).toUpperCase();
}
