// The Play view: the picture, the terminal and the input line around one connection.
import type { Tableau } from '../bsx/stage';
import { Connection, type Status } from '../net/connection';
import { button, byId } from '../ui/dom';
import { PictureCanvas } from '../ui/picture_canvas';
import { InputLine } from './input_line';
import { GameTerminal } from './terminal';
import { walkByKeys, walkByPad } from './walking';

const statusWords: Record<Status, string> = {
  connecting: 'Connecting…',
  connected: 'Connected',
  unreachable: 'No connection: the game does not answer',
  closed: 'Connection closed',
  lost: 'Connection lost',
};

export class Play {
  /** What the picture shows. */
  tableau: Tableau | undefined;
  readonly connection = new Connection({
    text: (text) => this.terminal.write(text),
    paint: (tableau) => this.paint(tableau),
    hideInput: (hidden) => this.line.hide(hidden),
    status: (status) => this.showStatus(status),
  });

  private readonly view = byId('play', HTMLElement);
  private readonly canvas = byId('picture', HTMLCanvasElement);
  private readonly picture = new PictureCanvas(this.canvas, byId('glow', HTMLCanvasElement));
  private readonly terminal = new GameTerminal(byId('terminal', HTMLElement), () =>
    this.sendSize(),
  );
  private readonly line = new InputLine((line, hidden) => this.enter(line, hidden));
  private readonly reconnect = button('reconnect', () => {
    this.connection.open();
    this.focus();
  });

  constructor(private readonly onPaint: () => void) {
    const step = (direction: string) => this.connection.session?.command(`micro_${direction}`);
    walkByKeys(this.view, step);
    walkByPad(step);
    this.view.addEventListener('keydown', (event) => this.routeKey(event));
    this.terminal.onPlainClick(() => this.focus());
    this.connection.open();
  }

  focus(): void {
    this.line.input.focus();
  }

  private enter(line: string, hidden: boolean): boolean {
    const { session } = this.connection;
    if (!session) {
      this.reconnect.focus();
      return false;
    }
    session.enter(line);
    if (!hidden) this.terminal.echo(line);
    return true;
  }

  private routeKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Escape' && target === this.line.input) {
      this.canvas.focus();
    } else if (key === 'PageUp' || key === 'PageDown') {
      event.preventDefault();
      this.terminal.scrollPages(key === 'PageUp' ? -1 : 1);
    } else if (key === 'Escape' || /^\S$/u.test(key)) {
      // The browser then types the key where the focus has gone.
      this.focus();
    }
  }

  private paint(tableau: Tableau): void {
    this.tableau = tableau;
    this.picture.paint((raster) => raster.draw(tableau));
    this.onPaint();
    this.view.classList.add('pictured');
    const count = tableau.objects.length;
    const contents = `${count} ${count === 1 ? 'figure or thing' : 'figures and things'}`;
    this.canvas.setAttribute('aria-label', `The room, with ${contents}. Arrow keys walk.`);
  }

  private sendSize(): void {
    this.connection.session?.resize(...this.terminal.size);
  }

  private showStatus(status: Status): void {
    const offline = status !== 'connecting' && status !== 'connected';
    document.body.dataset.status = offline ? 'offline' : status;
    byId('status', HTMLElement).textContent = statusWords[status];
    this.reconnect.hidden = !offline;
    this.line.hide(false);
    this.sendSize();
    if (offline) this.terminal.note(`${statusWords[status]}.`);
  }
}
