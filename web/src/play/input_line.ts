import { byId } from '../ui/dom';
import { LineHistory } from './history';

/** The line that the player types on. A password is hidden and is kept nowhere. */
export class InputLine {
  readonly input = byId('command', HTMLInputElement);
  private readonly history = new LineHistory();

  /** `onEnter` says whether it could send the line. */
  constructor(onEnter: (line: string, hidden: boolean) => boolean) {
    byId('command-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      const line = this.input.value.replace(/\p{Cc}/gu, ' ');
      if (!onEnter(line, this.hidden)) return;
      if (!this.hidden) this.history.add(line);
      this.input.value = '';
      this.input.focus();
    });
    this.input.addEventListener('keydown', (event) => this.recall(event));
  }

  hide(hidden: boolean): void {
    if (this.hidden && !hidden) this.input.value = '';
    this.input.type = hidden ? 'password' : 'text';
    this.input.placeholder = hidden ? 'Password' : 'Type here';
    this.input.setAttribute('aria-label', hidden ? 'Password' : 'Command');
  }

  private get hidden(): boolean {
    return this.input.type === 'password';
  }

  private recall(event: KeyboardEvent): void {
    if (this.hidden || event.shiftKey || event.isComposing) return;
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    this.input.value = this.history.step(event.key === 'ArrowUp' ? -1 : 1, this.input.value);
  }
}
