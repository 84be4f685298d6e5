// The drawing board: shows the sketch at some zoom, and turns the pointer into presses of a tool.
import { foot, type Point } from '../bsx/graphic';
import { canvasHeight, canvasWidth, fromCanvas, toCanvas } from '../bsx/raster';
import { byId } from '../ui/dom';
import { PictureCanvas } from '../ui/picture_canvas';
import { snapped } from './geometry';
import { attempt } from './messages';
import { overlayOf } from './overlay';
import type { Sketch } from './sketch';
import { createTools, type Drag, type Tool, type ToolName } from './tools';

/** In pixels of the screen. */
const reachOf = { mouse: 8, finger: 16 };
/** A click wobbles, and must not move what it selects. */
const leastDrag = 3;

export class Board {
  readonly element = byId('board', HTMLElement);
  toolName: ToolName = 'polygon';
  private readonly sheet = byId('sheet', HTMLElement);
  private readonly tools: Record<ToolName, Tool>;
  private readonly reach = matchMedia('(pointer: coarse)').matches ? reachOf.finger : reachOf.mouse;
  private cursor: Point = foot;
  private cursorShown = false;
  /** Of the keyboard, between two presses of Space. */
  private keyDrag: Drag | undefined;

  constructor(private readonly sketch: Sketch) {
    this.tools = createTools(sketch);
    const picture = new PictureCanvas(byId('drawing', HTMLCanvasElement));
    sketch.watch(() => {
      picture.paint((raster) => raster.drawBare(sketch.drawing.graphic));
      this.sheet.dataset.kind = sketch.drawing.kind;
      this.drawMarks();
    });
    new ResizeObserver(() => this.drawMarks()).observe(this.sheet);
    this.sheet.addEventListener('pointerdown', (event) => this.press(event));
    this.sheet.addEventListener('pointermove', (event) => this.showCursor(this.pointOf(event)));
    this.sheet.addEventListener('pointerleave', () => this.showCursor(undefined));
  }

  get tool(): Tool {
    return this.tools[this.toolName];
  }

  setTool(name: ToolName): void {
    this.finish();
    this.toolName = name;
    this.sheet.dataset.tool = name;
    this.drawMarks();
  }

  /** The keyboard starts from the foot of each new drawing. */
  reset(): void {
    this.cursor = foot;
  }

  finish(): void {
    this.keyDrag = undefined;
    this.tool.finish?.();
  }

  /** Enlarges about the middle of what shows, or about a point. */
  zoom(times: number, about?: Point): void {
    const { element, sheet } = this;
    const middle = about
      ? toCanvas(about)
      : {
          x: (element.scrollLeft + element.clientWidth / 2) * this.pixel,
          y: (element.scrollTop + element.clientHeight / 2) * this.pixel,
        };
    sheet.style.setProperty('--zoom', String(times));
    element.scrollTo(
      middle.x / this.pixel - element.clientWidth / 2,
      middle.y / this.pixel - element.clientHeight / 2,
    );
  }

  moveCursor(by: Point): void {
    this.showCursor({ x: this.cursor.x + by.x, y: this.cursor.y + by.y });
    this.keyDrag?.(this.cursor);
    byId('marks', SVGGElement).lastElementChild?.scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
    });
  }

  /** Space: a click at the cursor, which for a shape holds one corner until the next. */
  pressAtCursor(): void {
    this.showCursor(this.cursor);
    const drag = this.keyDrag ? undefined : this.tool.press(this.cursor, 0);
    this.keyDrag = this.tool.unfinished ? undefined : drag;
  }

  /** A pixel of the screen, in the canvas's pixels. */
  private get pixel(): number {
    return canvasWidth / (this.sheet.clientWidth || canvasWidth);
  }

  private pointOf(event: PointerEvent): Point {
    const { left, top, width, height } = this.sheet.getBoundingClientRect();
    return fromCanvas({
      x: ((event.clientX - left) * canvasWidth) / width,
      y: ((event.clientY - top) * canvasHeight) / height,
    });
  }

  private press(down: PointerEvent): void {
    if (!down.isPrimary || down.button > 1) return;
    this.keyDrag = undefined;
    if (this.toolName === 'pan' || down.button === 1) {
      const { scrollLeft, scrollTop } = this.element;
      this.follow(down, ({ clientX, clientY }) => {
        this.element.scrollTo(
          scrollLeft + down.clientX - clientX,
          scrollTop + down.clientY - clientY,
        );
      });
      return;
    }
    attempt(() => {
      const drag = this.tool.press(this.pointOf(down), this.reach * this.pixel);
      if (drag) this.follow(down, (move) => attempt(() => drag(this.pointOf(move))));
    });
  }

  private follow(down: PointerEvent, onMove: (move: PointerEvent) => void): void {
    const following = new AbortController();
    let dragging = false;
    const listener = (move: PointerEvent) => {
      if (move.pointerId !== down.pointerId) return;
      dragging ||=
        Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) >= leastDrag;
      if (dragging) onMove(move);
    };
    this.sheet.setPointerCapture(down.pointerId);
    this.sheet.addEventListener('pointermove', listener, following);
    for (const end of ['pointerup', 'pointercancel'])
      this.sheet.addEventListener(end, () => following.abort(), following);
  }

  private showCursor(at: Point | undefined): void {
    this.cursorShown = at !== undefined;
    if (at) this.cursor = snapped(at);
    byId('position', HTMLElement).textContent = at ? `${this.cursor.x}, ${this.cursor.y}` : '';
    this.drawMarks();
  }

  private drawMarks(): void {
    const reshaping = this.toolName === 'select';
    const unfinished = this.tool.unfinished !== undefined;
    const cursor =
      this.cursorShown && !reshaping && this.toolName !== 'pan' ? this.cursor : undefined;
    const { pixel } = this;
    const marks = { pixel, reach: this.reach * pixel, unfinished, reshaping, cursor };
    byId('marks', SVGGElement).replaceChildren(...overlayOf(this.sketch, marks));
    byId('finish', HTMLButtonElement).hidden = !unfinished;
  }
}
