// Follows the line that the cursor is on. The page sends commands of its own, for steps and for the
// editor, and the game prompts again after each; left alone, the prompts would pile up.
const eraseLine = '\r\x1b[K';
// eslint-disable-next-line no-control-regex -- a colour starts with ESC
const colours = /\x1b\[[\d;]*m/g;
const leadingBreaks = /^[\r\n]+/;
/** Enough for any prompt. */
const keptOfLine = 256;

/** A typed line shows in the terminal. A password and the page's own commands do not. */
export type Input = 'typed' | 'password' | 'made up';

export class Transcript {
  private unwritten = '';
  private line = '';
  /** The line is a whole prompt, so more text does not belong behind it. */
  private prompted = false;
  /** The bare prompt that gave way to news, to put back for the next typed line. */
  private erased = '';
  private lastInput: Input = 'typed';

  constructor(private readonly write: (text: string) => void) {}

  /** Whether the game seems to wait for an answer, such as a name, and not for a command. */
  get asking(): boolean {
    return /[:?]$/.test(this.visibleLine);
  }

  add(text: string): void {
    this.unwritten += text;
  }

  flush(): void {
    const text = this.unwritten;
    if (!text) return;
    this.unwritten = '';
    this.write(this.prompted ? this.leavePrompt(text) + text : text);
    const line = this.prompted ? text : this.line + text;
    this.line = line.slice(line.lastIndexOf('\n') + 1).slice(-keptOfLine);
    this.prompted = false;
  }

  goAhead(): void {
    const repeated = this.unwritten.replace(leadingBreaks, '') === this.line;
    if (repeated && this.lastInput === 'made up') this.unwritten = '';
    this.flush();
    this.prompted = this.line !== '';
  }

  sent(input: Input): void {
    this.lastInput = input;
    if (input === 'typed') {
      if (!this.line && this.erased) this.write(this.erased);
      this.line = this.erased = '';
    }
    if (input !== 'made up') this.prompted = input === 'password';
  }

  /** A bare prompt says nothing, and gives way to news. Any other keeps its line. */
  private leavePrompt(text: string): string {
    if (leadingBreaks.test(text)) return '';
    this.erased = this.visibleLine === '>' ? this.line : '';
    return this.erased ? eraseLine : '\r\n';
  }

  private get visibleLine(): string {
    return this.line.replace(colours, '').trim();
  }
}
