import { maxHistoryLines } from '../limits';

/** The lines that were entered, to step through without losing the one being typed. */
export class LineHistory {
  private lines: string[] = [];
  private at = 0;
  private unsent = '';

  add(line: string): void {
    if (line && line !== this.lines.at(-1))
      this.lines = [...this.lines, line].slice(-maxHistoryLines);
    this.at = this.lines.length;
  }

  /** The line before (-1) or after (1) the one that shows as `current`. */
  step(direction: -1 | 1, current: string): string {
    if (this.at === this.lines.length) this.unsent = current;
    this.at = Math.min(Math.max(this.at + direction, 0), this.lines.length);
    return this.lines[this.at] ?? this.unsent;
  }
}
