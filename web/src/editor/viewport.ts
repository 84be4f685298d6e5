// Which part of the enlarged drawing shows. Its middle stays put when the zoom or the window changes.
import { foot, type Point } from '../bsx/graphic';
import { canvasHeight, canvasWidth, fromCanvas, toCanvas } from '../bsx/raster';

export class Viewport {
  private middle = toCanvas(foot);
  /** A window that shrinks scrolls too, but that is not the builder's doing. */
  private centredFor = 0;

  constructor(
    private readonly frame: HTMLElement,
    private readonly sheet: HTMLElement,
  ) {
    new ResizeObserver(() => this.centre()).observe(sheet);
    frame.addEventListener('scroll', () => this.noteMiddle());
  }

  /** A pixel of the screen, in the canvas's pixels. */
  get pixel(): number {
    return canvasWidth / (this.sheet.clientWidth || canvasWidth);
  }

  zoom(times: number, about?: Point): void {
    if (about) this.middle = toCanvas(about);
    this.sheet.style.setProperty('--zoom', String(times));
    this.centre();
  }

  /** The graphic's point under the pointer, not yet rounded. */
  pointOf(event: PointerEvent): Point {
    const { left, top, width, height } = this.sheet.getBoundingClientRect();
    return fromCanvas({
      x: ((event.clientX - left) * canvasWidth) / width,
      y: ((event.clientY - top) * canvasHeight) / height,
    });
  }

  /** Returns what keeps the drawing under a pointer that went down here. */
  grab(down: PointerEvent): (move: PointerEvent) => void {
    const { scrollLeft, scrollTop } = this.frame;
    return ({ clientX, clientY }) =>
      this.frame.scrollTo(scrollLeft + down.clientX - clientX, scrollTop + down.clientY - clientY);
  }

  private centre(): void {
    const { frame, middle, pixel } = this;
    this.centredFor = pixel;
    frame.scrollTo(
      middle.x / pixel - frame.clientWidth / 2,
      middle.y / pixel - frame.clientHeight / 2,
    );
  }

  private noteMiddle(): void {
    const { pixel } = this;
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth } = this.frame;
    if (pixel !== this.centredFor || scrollWidth <= clientWidth) return;
    this.middle = {
      x: (scrollLeft + clientWidth / 2) * pixel,
      y: (scrollTop + clientHeight / 2) * pixel,
    };
  }
}
