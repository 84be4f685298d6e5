// Takes the answers to `gfx editor` out of the game's text. Each starts with a marker that holds
// a random token, so that no other player's words can pass for one.
export class Answers {
  private marker = '';
  private onLine: (line: string) => void = () => undefined;
  private held = '';

  /** From now on, what follows the token's marker on a line goes to `onLine`. */
  expect(token: string, onLine: (line: string) => void): void {
    this.marker = `[gfx ${token}] `;
    this.onLine = onLine;
  }

  /** Returns the text that is certain to be no part of an answer. */
  filter(more: string): string {
    let rest = this.held + more;
    let text = '';
    this.held = '';
    while (this.marker) {
      const start = rest.indexOf(this.marker);
      const end = start < 0 ? -1 : rest.indexOf('\n', start);
      if (end < 0) {
        const doubtful = start < 0 ? this.startOfUnfinishedMarker(rest) : start;
        this.held = rest.slice(doubtful);
        return text + rest.slice(0, doubtful);
      }
      const line = rest.slice(start + this.marker.length, end).trim();
      text += rest.slice(0, start);
      rest = rest.slice(end + 1);
      this.onLine(line);
    }
    return text + rest;
  }

  /** Gives up the text that was held back. */
  flush(): string {
    const text = this.held;
    this.held = '';
    return text;
  }

  private startOfUnfinishedMarker(text: string): number {
    const bracket = text.lastIndexOf('[');
    return bracket >= 0 && this.marker.startsWith(text.slice(bracket)) ? bracket : text.length;
  }
}
