// Shapes and hit tests. Points are a graphic's; distances are in the canvas's pixels, as they look.
import { foot, type Graphic, type Kind, maxCoordinate, type Point } from '../bsx/graphic';
import { crossings } from '../bsx/raster';

const ellipsePoints = 16;

/** The nearest point that a graphic can hold. */
export function snapped({ x, y }: Point): Point {
  const snap = (value: number) => Math.min(Math.max(Math.round(value), 0), maxCoordinate);
  return { x: snap(x), y: snap(y) };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(2 * (a.x - b.x), a.y - b.y);
}

/** The index of the point nearest to `at`, if one is within reach. */
export function nearest(points: readonly Point[], at: Point, reach: number): number | undefined {
  const distances = points.map((point) => distance(point, at));
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : undefined;
}

/** The middle of the edge that follows each point. */
export function midpoints(points: readonly Point[]): Point[] {
  return points.map((from, index) => {
    const to = points[(index + 1) % points.length] ?? from;
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  });
}

/** The index of the polygon that shows at this point. */
export function polygonAt(graphic: Graphic, at: Point): number | undefined {
  const index = graphic.findLastIndex(
    ({ points }) => crossings(points, at.y).filter((x) => x < at.x).length % 2 === 1,
  );
  return index < 0 ? undefined : index;
}

/** Moves the points together, only as far as all stay on the canvas, so the shape is kept. */
export function shifted(points: readonly Point[], by: Point): Point[] {
  const limited = (axis: 'x' | 'y') => {
    const values = points.map((point) => point[axis]);
    return Math.min(
      Math.max(Math.round(by[axis]), -Math.min(...values)),
      maxCoordinate - Math.max(...values),
    );
  };
  const [dx, dy] = [limited('x'), limited('y')];
  return points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
}

/** An object's polygon turns about the foot, and a scene's about the middle of the canvas. */
export function mirrored(points: readonly Point[], kind: Kind): Point[] {
  const sum = kind === 'scene' ? maxCoordinate : 2 * foot.x;
  return points.map(({ x, y }) => snapped({ x: sum - x, y }));
}

export function rectangle(a: Point, b: Point): Point[] {
  return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];
}

export function ellipse(a: Point, b: Point): Point[] {
  return Array.from({ length: ellipsePoints }, (_, index) => {
    const angle = (2 * Math.PI * index) / ellipsePoints;
    return snapped({
      x: (a.x + b.x + (b.x - a.x) * Math.cos(angle)) / 2,
      y: (a.y + b.y + (b.y - a.y) * Math.sin(angle)) / 2,
    });
  });
}
