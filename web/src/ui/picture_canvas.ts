// A canvas that has at least as many pixels as the screen gives it, at any size and zoom.
import { canvasWidth, Raster } from '../bsx/raster';

/** Phones refuse a larger canvas. */
const maxScale = 8;

export class PictureCanvas {
  private raster = new Raster();
  private painter: ((raster: Raster) => void) | undefined;
  private scheduled = false;

  /** `thumbnail` gets a copy of each picture, at its own size. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly thumbnail?: HTMLCanvasElement,
  ) {
    new ResizeObserver(() => this.schedule()).observe(canvas);
    // A change of zoom or of screen changes the pixels and not always the size.
    window.addEventListener('resize', () => this.schedule());
  }

  /** Of several painters within one frame of the screen, only the last runs. */
  paint(painter: (raster: Raster) => void): void {
    this.painter = painter;
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame(() => {
      this.scheduled = false;
      if (this.canvas.clientWidth > 0) this.render();
    });
  }

  private render(): void {
    if (!this.painter) return;
    const { canvas, thumbnail } = this;
    const scale = Math.min(
      Math.ceil((canvas.clientWidth * devicePixelRatio) / canvasWidth),
      maxScale,
    );
    if (scale !== this.raster.scale) this.raster = new Raster(scale);
    const { bytes, width, height } = this.raster;
    if (canvas.width !== width) Object.assign(canvas, { width, height });
    this.painter(this.raster);
    canvas.getContext('2d')?.putImageData(new ImageData(bytes, width, height), 0, 0);
    thumbnail?.getContext('2d')?.drawImage(canvas, 0, 0, thumbnail.width, thumbnail.height);
  }
}
