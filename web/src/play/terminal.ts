// The game's text. The terminal only shows: keys belong to the input line and to the page.
import { FitAddon } from '@xterm/addon-fit';
import { type ITheme, Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';

const theme: ITheme = {
  background: '#12151c',
  foreground: '#dfe3ea',
  selectionBackground: '#3d4a66',
  red: '#f2786d',
  green: '#8fd18a',
  yellow: '#f0c674',
  blue: '#7fb0f5',
  magenta: '#d69cec',
  cyan: '#78d4dd',
  white: '#dfe3ea',
  brightBlack: '#8b94a7',
};
const hyperlinks = 8;
const hideCursor = '\x1b[?25l';
/** MUDs write for 80 columns, so the type shrinks towards that while it stays readable. */
const fontSizes = [16, 15, 14, 13];
const wantedColumns = 80;

export class GameTerminal {
  private readonly terminal = new Terminal({
    theme,
    fontFamily: getComputedStyle(document.body).getPropertyValue('--mono'),
    lineHeight: 1.2,
    scrollback: 5000,
    convertEol: true,
    disableStdin: true,
    screenReaderMode: true,
  });
  private readonly fitter = new FitAddon();

  constructor(element: HTMLElement, onResize: () => void) {
    const { terminal } = this;
    terminal.loadAddon(this.fitter);
    terminal.open(element);
    terminal.textarea?.setAttribute('aria-label', "The game's text");
    // Else Tab would stop twice in the terminal.
    element.querySelector('.xterm-viewport')?.setAttribute('tabindex', '-1');
    terminal.attachCustomKeyEventHandler(() => false);
    terminal.parser.registerOscHandler(hyperlinks, () => true);
    terminal.onResize(onResize);
    terminal.write(hideCursor);
    new ResizeObserver(() => {
      if (element.clientWidth > 0) this.fit();
    }).observe(element);
  }

  get size(): [columns: number, rows: number] {
    return [this.terminal.cols, this.terminal.rows];
  }

  write(text: string): void {
    this.terminal.write(text);
  }

  /** Shows the player's own line. */
  echo(line: string): void {
    this.terminal.write(`\x1b[33m${line}\x1b[39m\r\n`);
    this.terminal.scrollToBottom();
  }

  /** Shows a line from the page itself. */
  note(line: string): void {
    this.terminal.write(`\r\n\x1b[0;90m${line}\x1b[0m\r\n`);
  }

  /** A click that selects no text. */
  onPlainClick(listener: () => void): void {
    this.terminal.element?.addEventListener('click', () => {
      if (!this.terminal.hasSelection()) listener();
    });
  }

  scrollPages(pages: number): void {
    this.terminal.scrollPages(pages);
  }

  private fit(): void {
    for (const fontSize of fontSizes) {
      this.terminal.options.fontSize = fontSize;
      if ((this.fitter.proposeDimensions()?.cols ?? 0) >= wantedColumns) break;
    }
    this.fitter.fit();
  }
}
