// The marks over the drawing: the selection's outline and handles, and the cursor.
import type { Point } from '../bsx/graphic';
import { toCanvas } from '../bsx/raster';
import { createSvg } from '../ui/dom';
import type { Sketch } from './sketch';
import { edgeHandles } from './tools';

export interface Marks {
  /** A pixel of the screen, in the canvas's pixels: handles keep their size at any zoom. */
  pixel: number;
  reach: number;
  /** The selected polygon is still being drawn. */
  unfinished: boolean;
  reshaping: boolean;
  cursor: Point | undefined;
}

export function overlayOf(sketch: Sketch, marks: Marks): SVGElement[] {
  const { pixel, reach, unfinished, reshaping, cursor } = marks;
  const points = sketch.polygon?.points ?? [];
  const dot = (at: Point, radius: number, className: string) => {
    const { x, y } = toCanvas(at);
    return createSvg('circle', { cx: x, cy: y, r: radius * pixel, class: className });
  };
  const path = [...points, ...(unfinished && cursor ? [cursor] : [])]
    .map(toCanvas)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
  return [
    ...['outline under', 'outline'].map((className) =>
      createSvg(unfinished ? 'polyline' : 'polygon', { points: path, class: className }),
    ),
    ...(reshaping ? edgeHandles(points, reach) : []).map(({ at }) => dot(at, 3, 'handle middle')),
    ...(reshaping || unfinished ? points : []).map((at, index) =>
      dot(at, 5, index === (unfinished ? 0 : sketch.point) ? 'handle chosen' : 'handle'),
    ),
    ...(cursor
      ? [dot(cursor, 8, 'outline under'), dot(cursor, 8, 'outline'), dot(cursor, 2, 'handle')]
      : []),
  ];
}
