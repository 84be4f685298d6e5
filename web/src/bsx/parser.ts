// Takes BSX commands out of a game's text. Commands have no terminator and may be split anywhere,
// so the parser holds back an unfinished one and reads it again when more has come. Whatever turns
// out to be no command is text, exactly as it was sent.
import { maxIdentLength } from '../limits';
import { CutShort, type Graphic, GraphicError, type Kind, readGraphic, type Spot } from './graphic';

export type StageCommand =
  | { type: 'define'; kind: Kind; ident: string; graphic: Graphic }
  | { type: 'scene'; ident: string }
  | { type: 'show'; ident: string; spot: Spot }
  | { type: 'remove'; ident: string }
  | { type: 'refresh' };

export type Token =
  | StageCommand
  | { type: 'text'; text: string }
  | { type: 'ask-version' }
  | { type: 'escape' }
  | { type: 'terminate' };

type Reading = { token: Token; end: number } | 'unfinished' | 'text';

const bareCommands = new Map<string, Token>([
  ['@RFS', { type: 'refresh' }],
  ['@RQV', { type: 'ask-version' }],
  ['@ESC', { type: 'escape' }],
  ['@TMS', { type: 'terminate' }],
]);

/** For each command that has an ident, the reader of what follows its dot. */
const identCommands = new Map<string, (ident: string, text: string, at: number) => Reading>([
  ['@SCE', (ident, _, end) => ({ token: { type: 'scene', ident }, end })],
  ['@RMO', (ident, _, end) => ({ token: { type: 'remove', ident }, end })],
  ['@VIO', readShow],
  ['@DFS', (ident, text, at) => readDefinition('scene', ident, text, at)],
  ['@DFO', (ident, text, at) => readDefinition('object', ident, text, at)],
]);

const commandNames = [...bareCommands.keys(), ...identCommands.keys()];
// An ident goes back to the server in requests, where a line break would start a command.
const identPattern = new RegExp(`[^.@\\p{Cc}]{0,${maxIdentLength}}`, 'uy');

function readShow(ident: string, text: string, at: number): Reading {
  const digits = text.slice(at, at + 4);
  if (/[^0-9a-f]/i.test(digits)) return 'text';
  if (digits.length < 4) return 'unfinished';
  const spot = { x: parseInt(digits.slice(0, 2), 16), y: parseInt(digits.slice(2), 16) };
  return { token: { type: 'show', ident, spot }, end: at + 4 };
}

function readDefinition(kind: Kind, ident: string, text: string, at: number): Reading {
  try {
    const { graphic, end } = readGraphic(text, at);
    return { token: { type: 'define', kind, ident, graphic }, end };
  } catch (error) {
    if (!(error instanceof GraphicError)) throw error;
    return error instanceof CutShort ? 'unfinished' : 'text';
  }
}

function readCommand(text: string, at: number): Reading {
  const name = text.slice(at, at + 4);
  const token = bareCommands.get(name);
  if (token) return { token, end: at + 4 };
  const readRest = identCommands.get(name);
  if (!readRest)
    return commandNames.some((known) => known.startsWith(name)) ? 'unfinished' : 'text';

  identPattern.lastIndex = at + 4;
  const ident = identPattern.exec(text)?.[0] ?? '';
  const dot = at + 4 + ident.length;
  if (dot === text.length) return 'unfinished';
  return text[dot] === '.' ? readRest(ident, text, dot + 1) : 'text';
}

export class Parser {
  private held = '';
  /** After `@ESC`, the server doubles every `@` of text. */
  private escaped = false;
  /** What is still to come of the line end that belongs to `@RQV`. */
  private lineEnd = '';

  constructor(private readonly emit: (token: Token) => void) {}

  feed(more: string): void {
    const text = this.held + more;
    let at = this.skipLineEnd(text, 0);
    while (at < text.length) {
      const reading = this.read(text, at);
      if (reading === 'unfinished') break;
      if (reading.token.type === 'escape') this.escaped = true;
      if (reading.token.type === 'ask-version') this.lineEnd = '\r\n';
      this.emit(reading.token);
      at = this.skipLineEnd(text, reading.end);
    }
    this.held = text.slice(at);
  }

  /** The server has finished for now, so what was held back is text. */
  flush(): void {
    if (this.held) this.emit({ type: 'text', text: this.held });
    this.held = '';
  }

  private read(text: string, at: number): Exclude<Reading, 'text'> {
    if (text[at] === '@') {
      if (this.escaped && text[at + 1] === '@')
        return { token: { type: 'text', text: '@' }, end: at + 2 };
      const reading = readCommand(text, at);
      if (reading !== 'text') return reading;
    }
    const next = text.indexOf('@', at + 1);
    const end = next < 0 ? text.length : next;
    return { token: { type: 'text', text: text.slice(at, end) }, end };
  }

  private skipLineEnd(text: string, at: number): number {
    for (; this.lineEnd && at < text.length; ++at) {
      if (text[at] !== this.lineEnd[0]) {
        this.lineEnd = '';
        break;
      }
      this.lineEnd = this.lineEnd.slice(1);
    }
    return at;
  }
}
