// The editor's model, with no page in it: the drawing, the selection, and undo. Every change goes
// through here, so no drawing can pass the format's limits, and even opening a file can be undone.
import type { Graphic, Kind, Point, Polygon } from '../bsx/graphic';
import { maxPoints, maxPolygons, maxUndoSteps } from '../limits';
import type { Target } from '../net/gfx';
import { midpoints, mirrored, shifted, snapped } from './geometry';

export interface Drawing {
  readonly kind: Kind;
  readonly graphic: Graphic;
  /** For a file, without its extension. */
  readonly name: string;
  /** Where in the game it is saved. */
  readonly target?: Target;
}

export interface Steps {
  past: Drawing[];
  present: Drawing;
  future: Drawing[];
}

export const blankDrawing: Drawing = { kind: 'scene', graphic: [], name: 'picture' };
export const leastPoints = 3;
const firstColour = 2;

export class Sketch extends EventTarget {
  /** The selected polygon, and the selected point of it. */
  selected: number | undefined;
  point: number | undefined;
  colour = firstColour;
  private gesture: unknown;

  constructor(readonly steps: Steps = { past: [], present: blankDrawing, future: [] }) {
    super();
  }

  get drawing(): Drawing {
    return this.steps.present;
  }

  get polygon(): Polygon | undefined {
    return this.selected === undefined ? undefined : this.drawing.graphic[this.selected];
  }

  watch(listener: () => void): void {
    this.addEventListener('change', listener);
    listener();
  }

  /** Changes in a row that name the same gesture, such as those of one drag, are undone as one. */
  change(changes: Partial<Drawing>, gesture?: unknown): void {
    const { steps } = this;
    const next = { ...steps.present, ...changes };
    if (JSON.stringify(next) !== JSON.stringify(steps.present)) {
      if (gesture === undefined || gesture !== this.gesture)
        steps.past = [...steps.past, steps.present].slice(-maxUndoSteps);
      this.gesture = gesture;
      steps.present = next;
      steps.future = [];
    }
    this.notify();
  }

  open(drawing: Drawing): void {
    this.selected = undefined;
    this.change({ target: undefined, ...drawing });
  }

  undo(): void {
    this.travel(this.steps.past, this.steps.future);
  }

  redo(): void {
    this.travel(this.steps.future, this.steps.past);
  }

  select(polygon: number | undefined, point?: number): void {
    this.selected = polygon;
    this.point = point;
    this.gesture = undefined;
    this.colour = this.polygon?.colour ?? this.colour;
    this.notify();
  }

  /** For the selected polygon, and for those to come. */
  setColour(colour: number): void {
    this.colour = colour;
    this.replace((polygon) => [{ ...polygon, colour }]);
  }

  /** Adds a polygon in front, and selects it. */
  add(points: readonly Point[], gesture?: unknown): void {
    const { graphic } = this.drawing;
    if (graphic.length === maxPolygons)
      throw new Error(`A graphic holds ${maxPolygons} polygons at most.`);
    this.selected = graphic.length;
    this.point = undefined;
    this.change({ graphic: [...graphic, { colour: this.colour, points }] }, gesture);
  }

  duplicate(): void {
    if (this.polygon) this.add(shifted(this.polygon.points, { x: 2, y: -4 }));
  }

  mirror(): void {
    if (this.polygon) this.reshape(mirrored(this.polygon.points, this.drawing.kind));
  }

  reshape(points: readonly Point[], gesture?: unknown): void {
    if (points.length > maxPoints) throw new Error(`A polygon holds ${maxPoints} points at most.`);
    this.replace((polygon) => [{ ...polygon, points }], gesture);
  }

  /** Adds a point in the middle of the edge that follows this one, and selects it. */
  splitEdge(edge = this.point ?? 0, gesture?: unknown): void {
    const points = this.polygon?.points ?? [];
    const middle = midpoints(points)[edge];
    if (!middle) return;
    this.reshape(
      [...points.slice(0, edge + 1), snapped(middle), ...points.slice(edge + 1)],
      gesture,
    );
    this.point = edge + 1;
    this.notify();
  }

  /** Moves the selected point, or else the selected polygon, from where `points` has it. */
  move(by: Point, gesture?: unknown, points = this.polygon?.points ?? []): void {
    const movePoint = (point: Point, index: number) =>
      index === this.point ? snapped({ x: point.x + by.x, y: point.y + by.y }) : point;
    this.reshape(this.point === undefined ? shifted(points, by) : points.map(movePoint), gesture);
  }

  /** Removes the selected point, or else the selected polygon. */
  remove(): void {
    const { point, polygon } = this;
    if (point === undefined || !polygon) {
      this.replace(() => []);
      this.select(undefined);
    } else if (polygon.points.length > leastPoints) {
      this.reshape(polygon.points.filter((_, index) => index !== point));
      this.select(this.selected, Math.max(point - 1, 0));
    } else {
      throw new Error(`A polygon needs ${leastPoints} points.`);
    }
  }

  /** Brings the selected polygon so many places forward, or back when negative. */
  raise(places: number): void {
    const { polygon, selected } = this;
    if (!polygon || selected === undefined) return;
    const graphic = this.drawing.graphic.filter((_, index) => index !== selected);
    this.selected = Math.min(Math.max(selected + places, 0), graphic.length);
    graphic.splice(this.selected, 0, polygon);
    this.change({ graphic });
  }

  private replace(edit: (polygon: Polygon) => Polygon[], gesture?: unknown): void {
    const graphic = this.drawing.graphic.flatMap((polygon, index) =>
      index === this.selected ? edit(polygon) : polygon,
    );
    this.change({ graphic }, gesture);
  }

  private travel(from: Drawing[], to: Drawing[]): void {
    const drawing = from.pop();
    if (!drawing) return;
    to.push(this.steps.present);
    this.steps.present = drawing;
    this.select(this.selected);
  }

  private notify(): void {
    if (!this.polygon) this.selected = undefined;
    if (this.point !== undefined && !this.polygon?.points[this.point]) this.point = undefined;
    this.dispatchEvent(new Event('change'));
  }
}
