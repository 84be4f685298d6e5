// The drawing board: shows the sketch, and turns the pointer into presses of a tool.
import { foot, type Point } from '../bsx/graphic';
import { byId } from '../ui/dom';
import { PictureCanvas } from '../ui/picture_canvas';
import { snapped } from './geometry';
import { attempt } from './messages';
import { overlayOf } from './overlay';
import type { Sketch } from './sketch';
import { createTools, type Drag, type Tool, type ToolName } from './tools';
import { Viewport } from './viewport';

/** In pixels of the screen. */
const reachOf = { mouse: 8, finger: 16 };
/** A click wobbles, and must not move what it selects. */
const leastDrag = 3;

export class Board {
  readonly element = byId('board', HTMLElement);
  toolName: ToolName = 'polygon';
  private readonly sheet = byId('sheet', HTMLElement);
  readonly viewport = new Viewport(this.element, this.sheet);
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
    this.sheet.addEventListener('pointermove', (event) =>
      this.showCursor(this.viewport.pointOf(event)),
    );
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

  private press(down: PointerEvent): void {
    if (!down.isPrimary || down.button > 1) return;
    this.keyDrag = undefined;
    if (this.toolName === 'pan' || down.button === 1) {
      this.follow(down, this.viewport.grab(down));
      return;
    }
    attempt(() => {
      const drag = this.tool.press(this.viewport.pointOf(down), this.reach * this.viewport.pixel);
      if (drag) this.follow(down, (move) => attempt(() => drag(this.viewport.pointOf(move))));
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
    const { pixel } = this.viewport;
    const marks = { pixel, reach: this.reach * pixel, unfinished, reshaping, cursor };
    byId('marks', SVGGElement).replaceChildren(...overlayOf(this.sketch, marks));
    byId('finish', HTMLButtonElement).hidden = !unfinished;
  }
}
