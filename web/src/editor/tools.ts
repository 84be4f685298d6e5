// What a press on the drawing does. The mouse, a finger and the keyboard's cursor all come through
// here, so each tool is written once.
import type { Point } from '../bsx/graphic';
import { maxPoints } from '../limits';
import { distance, ellipse, midpoints, nearest, polygonAt, rectangle, snapped } from './geometry';
import { leastPoints, type Sketch } from './sketch';

/** Follows the pointer until it is let go. */
export type Drag = (to: Point) => void;

export interface Tool {
  readonly hint: string;
  /** `reach` is how near a handle counts as on it, in the canvas's pixels. */
  press(at: Point, reach: number): Drag | undefined;
  /** The points of a polygon that is still being drawn. */
  readonly unfinished?: readonly Point[] | undefined;
  finish?(): void;
}

/** The middle of each edge that has room for a handle of its own. */
export function edgeHandles(
  points: readonly Point[],
  reach: number,
): { edge: number; at: Point }[] {
  if (points.length >= maxPoints) return [];
  return midpoints(points)
    .map((at, edge) => ({ edge, at }))
    .filter(({ edge, at }) => distance(at, points[edge] ?? at) > 2 * reach);
}

class SelectTool implements Tool {
  readonly hint = 'Drag a polygon or one of its points. Drag the dot on an edge to add a point.';

  constructor(private readonly sketch: Sketch) {}

  press(at: Point, reach: number): Drag {
    const { sketch } = this;
    const gesture = Symbol();
    const points = sketch.polygon?.points ?? [];
    const point = nearest(points, at, reach);
    const handle = edgeHandles(points, reach).find((middle) => distance(middle.at, at) <= reach);
    if (point !== undefined) sketch.select(sketch.selected, point);
    else if (handle) sketch.splitEdge(handle.edge, gesture);
    else sketch.select(polygonAt(sketch.drawing.graphic, at));

    const before = sketch.polygon?.points;
    return (to) => sketch.move({ x: to.x - at.x, y: to.y - at.y }, gesture, before);
  }
}

class PolygonTool implements Tool {
  readonly hint = 'Click to add points. Click the first point or press Enter to finish.';
  /** The polygon is in the drawing from its first point, so that undo and a reload see it. */
  private index: number | undefined;

  constructor(private readonly sketch: Sketch) {}

  get unfinished(): readonly Point[] | undefined {
    return this.index === this.sketch.selected ? this.sketch.polygon?.points : undefined;
  }

  press(at: Point, reach: number): Drag | undefined {
    const { sketch, unfinished } = this;
    const gesture = Symbol();
    const points = unfinished ?? [];
    const [first, last] = [points[0], points.at(-1)];
    const again = last && distance(last, snapped(at)) === 0;
    if (first && (again || (points.length >= leastPoints && distance(first, at) <= reach))) {
      this.finish();
      return undefined;
    }
    const place = (to: Point) => sketch.reshape([...points, snapped(to)], gesture);
    if (unfinished) {
      place(at);
    } else {
      this.index = sketch.drawing.graphic.length;
      sketch.add([snapped(at)], gesture);
    }
    return place;
  }

  finish(): void {
    const points = this.unfinished;
    this.index = undefined;
    if (!points) return;
    this.sketch.select(this.sketch.selected);
    if (points.length < leastPoints) this.sketch.remove();
  }
}

class ShapeTool implements Tool {
  readonly hint = 'Drag from one corner to the other.';

  constructor(
    private readonly sketch: Sketch,
    private readonly shape: (a: Point, b: Point) => Point[],
  ) {}

  press(at: Point): Drag {
    const { sketch } = this;
    const gesture = Symbol();
    sketch.select(undefined);
    return (to) => {
      const points = this.shape(snapped(at), snapped(to));
      if (sketch.polygon) sketch.reshape(points, gesture);
      else sketch.add(points, gesture);
    };
  }
}

export function createTools(sketch: Sketch) {
  return {
    select: new SelectTool(sketch),
    polygon: new PolygonTool(sketch),
    rectangle: new ShapeTool(sketch, rectangle),
    ellipse: new ShapeTool(sketch, ellipse),
    pan: { hint: 'Drag to move about the enlarged drawing.', press: () => undefined },
  } satisfies Record<string, Tool>;
}

export type ToolName = keyof ReturnType<typeof createTools>;
