// Graphics to pixels, by the rule of bsx/render: a pixel is filled when its sample point is inside,
// by even-odd. The browser's own polygon fill smooths each edge, which lets the background through
// as a hairline wherever two polygons meet. Sharpness comes from drawing at a whole multiple of the
// canvas instead.
import { foot, type Graphic, type Point, type Polygon, type Spot } from './graphic';
import { black, lightgrey, palette } from './palette';
import type { Tableau } from './stage';

export const canvasWidth = 512;
export const canvasHeight = 256;

/** How far into a pixel it is sampled, both ways. */
const sample = 3 / 8;

const transparent = 0;
/** Each colour as the four bytes of a pixel. */
const inks = new Uint32Array(
  Uint8Array.from(
    palette.flatMap(({ css }) => [
      ...[1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16)),
      255,
    ]),
  ).buffer,
);

/** Where a graphic's point lies on the canvas, from its top left corner. */
export function toCanvas({ x, y }: Point): Point {
  return { x: 2 * x, y: canvasHeight - 1 - y };
}

export function fromCanvas({ x, y }: Point): Point {
  return { x: x / 2, y: canvasHeight - 1 - y };
}

/** Where the outline crosses the level `y`, from the left. Between each pair lies the inside. */
export function crossings(outline: readonly Point[], y: number): number[] {
  const xs: number[] = [];
  outline.forEach((to, index) => {
    const from = outline.at(index - 1) ?? to;
    if (from.y <= y !== to.y <= y)
      xs.push(from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y));
  });
  return xs.sort((a, b) => a - b);
}

export class Raster {
  readonly width: number;
  readonly height: number;
  /** RGBA, by rows from the top. */
  readonly bytes: Uint8ClampedArray<ArrayBuffer>;
  private readonly pixels: Uint32Array;

  constructor(readonly scale = 1) {
    this.width = canvasWidth * scale;
    this.height = canvasHeight * scale;
    this.bytes = new Uint8ClampedArray(4 * this.width * this.height);
    this.pixels = new Uint32Array(this.bytes.buffer);
  }

  /** The scene over lightgrey, then the objects. */
  draw({ scene, objects }: Tableau): this {
    this.paintScene(scene ?? [], inks[scene ? lightgrey : black]);
    for (const { graphic, spot } of objects) this.paintObject(graphic, spot);
    return this;
  }

  /** The graphic where its own coordinates put it, and the rest transparent. */
  drawBare(graphic: Graphic): this {
    this.paintScene(graphic);
    return this;
  }

  private paintScene(graphic: Graphic, backdrop = transparent): void {
    this.pixels.fill(backdrop);
    for (const polygon of graphic) this.fill(polygon, { x: 0, y: 0 });
    this.extendToTheRim();
  }

  private paintObject(graphic: Graphic, spot: Spot): void {
    const shift = { x: 16 * spot.x - foot.x, y: 4 * spot.y - foot.y };
    for (const polygon of graphic) this.fill(polygon, shift);
  }

  private fill({ colour, points }: Polygon, shift: Point): void {
    if (points.length < 3) return;
    const outline = points.map((point) => {
      const { x, y } = toCanvas({ x: point.x + shift.x, y: point.y + shift.y });
      return { x: x * this.scale, y: y * this.scale };
    });
    const ys = outline.map(({ y }) => y);
    const bottom = Math.min(Math.max(...ys), this.height);
    const column = (x = 0) => Math.min(Math.max(Math.ceil(x - sample), 0), this.width);
    for (let row = Math.max(Math.min(...ys), 0); row < bottom; ++row) {
      const xs = crossings(outline, row + sample);
      const start = row * this.width;
      for (let at = 0; at < xs.length; at += 2)
        this.pixels.fill(
          inks[colour] ?? transparent,
          start + column(xs[at]),
          start + column(xs[at + 1]),
        );
    }
  }

  /** No scene reaches the canvas's last row and last two columns: they repeat their neighbours. */
  private extendToTheRim(): void {
    const { pixels, width, height, scale } = this;
    for (let row = 0; row < height; ++row) {
      const start = row * width;
      const rim = start + width - 2 * scale;
      if (row < height - scale) pixels.fill(pixels[rim - 1] ?? transparent, rim, start + width);
      else pixels.copyWithin(start, start - width, start);
    }
  }
}

/** Whether the graphic fills the whole canvas, as a scene does. */
export function covers(graphic: Graphic): boolean {
  return !new Uint32Array(new Raster().drawBare(graphic).bytes.buffer).includes(transparent);
}
