// The Draw view: joins the sketch to the board, the toolbar and the panels.
import { foot, type Graphic, type Kind } from '../bsx/graphic';
import { palette } from '../bsx/palette';
import type { Tableau } from '../bsx/stage';
import type { Gfx } from '../net/gfx';
import { button, byId, create, radios } from '../ui/dom';
import { Board } from './board';
import { setUpFiles } from './files';
import { GamePanel } from './game_panel';
import { setUpKeys } from './keys';
import { attempt } from './messages';
import { setUpPolygonList } from './polygon_list';
import { setUpPreview } from './preview';
import { type Drawing, Sketch } from './sketch';
import { keepWork, keptSteps } from './storage';
import type { ToolName } from './tools';
import { setUpTracing } from './tracing';

/** An object is drawn above its foot and is seldom large, so it starts enlarged about this point. */
const objectMiddle = { x: foot.x, y: foot.y + 52 };
const enlargedReach = 64;

function fitsEnlarged(graphic: Graphic): boolean {
  return graphic
    .flatMap(({ points }) => points)
    .every(
      ({ x, y }) =>
        Math.max(Math.abs(x - objectMiddle.x), Math.abs(y - objectMiddle.y)) <= enlargedReach,
    );
}

export class Editor {
  /** To call when the game's picture has changed. */
  readonly showPreview: () => void;
  private readonly sketch = new Sketch(keptSteps());
  private readonly board = new Board(this.sketch);
  private readonly game: GamePanel;
  private readonly checkTool = radios('tool', (name) => this.setTool(name as ToolName));
  private readonly checkZoom = radios('zoom', (times) => this.board.viewport.zoom(Number(times)));
  private framedFor: Kind | undefined;

  constructor(gfx: Gfx, current: () => Tableau | undefined) {
    const { sketch } = this;
    const open = (drawing: Drawing) => this.open(drawing);
    this.game = new GamePanel(sketch, gfx, open);
    this.showPreview = setUpPreview(sketch, current);
    setUpFiles(sketch, open);
    setUpTracing();
    setUpKeys(byId('draw', HTMLElement), sketch, this.board, (name) => this.setTool(name));
    setUpPolygonList(sketch, (index) => {
      this.setTool('select');
      sketch.select(index);
    });
    this.setUpColours();
    this.setUpKind();
    this.setUpCommands();
    keepWork(sketch);
    this.setTool(sketch.drawing.graphic.length > 0 ? 'select' : 'polygon');
  }

  /** The view has come to the front. */
  enter(): void {
    this.frame();
    this.board.element.focus({ preventScroll: true });
    void this.game.refresh();
  }

  private open(drawing: Drawing): void {
    this.setTool(drawing.graphic.length > 0 ? 'select' : 'polygon');
    this.board.reset();
    this.framedFor = undefined;
    this.sketch.open(drawing);
  }

  private setTool(name: ToolName): void {
    this.board.setTool(name);
    this.checkTool(name);
    byId('hint', HTMLElement).textContent = this.board.tool.hint;
  }

  private frame(): void {
    const { kind, graphic } = this.sketch.drawing;
    if (kind === this.framedFor || this.board.element.clientWidth === 0) return;
    this.framedFor = kind;
    const zoom = kind === 'object' && fitsEnlarged(graphic) ? 2 : 1;
    this.checkZoom(String(zoom));
    this.board.viewport.zoom(zoom, objectMiddle);
  }

  private setUpColours(): void {
    const swatches = palette.map(({ name, css }, colour) => {
      const swatch = create('input', {
        type: 'radio',
        name: 'colour',
        value: String(colour),
        title: name,
      });
      swatch.setAttribute('aria-label', name);
      swatch.style.background = css;
      return swatch;
    });
    byId('colours', HTMLElement).append(...swatches);
    const check = radios('colour', (colour) => {
      // While drawing, a colour that is chosen between two polygons is for the next.
      const { board, sketch } = this;
      if (board.toolName !== 'select' && !board.tool.unfinished) sketch.select(undefined);
      sketch.setColour(Number(colour));
    });
    this.sketch.watch(() => check(String(this.sketch.colour)));
  }

  private setUpKind(): void {
    const check = radios('kind', (kind) => this.sketch.change({ kind: kind as Kind }));
    this.sketch.watch(() => {
      check(this.sketch.drawing.kind);
      this.frame();
    });
  }

  private setUpCommands(): void {
    const { sketch } = this;
    const command = (
      id: string,
      action: () => void,
      possible = () => sketch.polygon !== undefined,
    ) => {
      const element = button(id, () => attempt(action));
      // A button that is really disabled would drop the keyboard's focus.
      sketch.watch(() => element.setAttribute('aria-disabled', String(!possible())));
    };
    command(
      'undo',
      () => sketch.undo(),
      () => sketch.steps.past.length > 0,
    );
    command(
      'redo',
      () => sketch.redo(),
      () => sketch.steps.future.length > 0,
    );
    command('raise', () => sketch.raise(1));
    command('lower', () => sketch.raise(-1));
    command('duplicate', () => sketch.duplicate());
    command('mirror', () => sketch.mirror());
    command('remove', () => sketch.remove());
    button('finish', () => this.board.finish());
  }
}
