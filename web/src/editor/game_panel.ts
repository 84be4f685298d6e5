// Opening pictures from the game and saving them to it. The drawing carries its target, so it goes
// back where it came from however far the builder has walked, until they choose another.
import type { Gfx, Target } from '../net/gfx';
import { button, byId, create } from '../ui/dom';
import { attempt, messageOf, tell } from './messages';
import type { Drawing, Sketch } from './sketch';

export class GamePanel {
  private readonly menu = byId('target', HTMLSelectElement);
  private readonly note = byId('game-note', HTMLElement);
  private readonly buttons: HTMLButtonElement[];
  /** What is where the builder stands. */
  private here: Target[] = [];
  private offered: Target[] = [];
  private bound: Target | undefined;

  constructor(
    private readonly sketch: Sketch,
    private readonly gfx: Gfx,
    private readonly open: (drawing: Drawing) => void,
  ) {
    button('refresh-targets', () => void this.refresh());
    this.buttons = [
      button('open-game', () => attempt(() => this.openChosen())),
      button('save-game', () => attempt(() => this.saveToChosen())),
    ];
    sketch.watch(() => {
      if (sketch.drawing.target !== this.bound) this.fillMenu();
    });
  }

  /** Asks the game what is here. */
  async refresh(): Promise<void> {
    try {
      this.here = await this.gfx.list();
      this.note.textContent = '';
    } catch (error) {
      this.here = [];
      this.note.textContent = messageOf(error);
    }
    this.fillMenu();
  }

  private fillMenu(): void {
    const bound = (this.bound = this.sketch.drawing.target);
    const isHere = this.here.some(({ word }) => word === bound?.word);
    this.offered = bound && !isHere ? [bound, ...this.here] : this.here;
    this.menu.replaceChildren(
      ...this.offered.map((target) =>
        create(
          'option',
          { value: target.word, selected: target.word === bound?.word },
          target.kind === 'scene' ? `Room: ${target.label}` : target.label,
          this.here.includes(target) ? '' : ' (not here)',
        ),
      ),
    );
    for (const control of [this.menu, ...this.buttons])
      control.disabled = this.offered.length === 0;
  }

  private async openChosen(): Promise<void> {
    const target = this.offered[this.menu.selectedIndex];
    if (!target) return;
    const picture = await this.gfx.open(target);
    this.open({ ...picture, name: fileNameFor(target), target });
    tell(
      picture.graphic.length > 0
        ? `Opened ${target.label}.`
        : `${target.label} has no picture yet.`,
    );
  }

  private async saveToChosen(): Promise<void> {
    const target = this.offered[this.menu.selectedIndex];
    if (!target) return;
    const { graphic, target: origin } = this.sketch.drawing;
    if (target.word !== origin?.word) {
      if (!confirm(`Replace the picture of ${target.label} with this drawing?`)) return;
      this.sketch.change({ target });
    }
    tell(await this.gfx.save(target, graphic));
  }
}

function fileNameFor({ label }: Target): string {
  return (
    label
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'picture'
  );
}
