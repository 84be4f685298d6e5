// One connection's worth of protocol, with no socket and no page: bytes come in through telnet,
// the BSX parser and the filter for the editor's answers, and leave as text and tableaux.
import { Parser, type Token } from '../bsx/parser';
import { Stage, type Tableau } from '../bsx/stage';
import { Answers } from './answers';
import { Telnet } from './telnet';
import { Transcript } from './transcript';

const clientName = 'BSXWEB';
const clientVersion = '1.0';

export interface SessionEvents {
  send(bytes: Uint8Array): void;
  text(text: string): void;
  paint(tableau: Tableau): void;
  hideInput(hidden: boolean): void;
  terminate(): void;
}

export class Session {
  readonly answers = new Answers();
  private readonly parser = new Parser(this.take.bind(this));
  private readonly telnet: Telnet;
  private readonly stage: Stage;
  private readonly transcript: Transcript;
  private hidden = false;
  private pictured = false;
  /** Text has come since the player's last line. */
  private replied = true;
  private login: 'awaited' | 'password sent' | 'done' = 'awaited';

  constructor(private readonly events: SessionEvents) {
    this.transcript = new Transcript((text) => events.text(text));
    this.telnet = new Telnet(clientName, {
      send: (bytes) => events.send(bytes),
      text: (text) => this.parser.feed(text),
      goAhead: () => this.flush(),
      hideInput: (hidden) => {
        this.hidden = hidden;
        events.hideInput(hidden);
      },
    });
    this.stage = new Stage({
      request: (kind, ident) =>
        this.telnet.sendLine(`${kind === 'scene' ? '#RQS' : '#RQO'} ${ident}`),
      paint: (tableau) => {
        this.pictured = true;
        if (this.login === 'password sent') this.login = 'done';
        events.paint(tableau);
      },
    });
  }

  /** Whether a line that the page makes up would be taken as a command, and not as a name. */
  get takesCommands(): boolean {
    const promptKnown = this.replied || this.loggedIn;
    return this.pictured && promptKnown && !this.hidden && !this.transcript.asking;
  }

  /** Telnet has no word for this, so it is judged by a picture that follows a password. */
  get loggedIn(): boolean {
    return this.login === 'done';
  }

  receive(bytes: Uint8Array): void {
    this.telnet.receive(bytes);
    this.transcript.flush();
  }

  /** The server has finished for now: shows all that was held back. */
  flush(): void {
    this.parser.flush();
    this.transcript.add(this.answers.flush());
    this.transcript.goAhead();
  }

  /** Sends a line that the player typed. */
  enter(line: string): void {
    if (!this.loggedIn) this.login = this.hidden ? 'password sent' : 'awaited';
    this.replied = false;
    this.transcript.sent(this.hidden ? 'password' : 'typed');
    this.telnet.sendLine(line);
  }

  /** Sends a command that the page made up, unless the game waits for something else. */
  command(line: string): boolean {
    if (!this.takesCommands) return false;
    this.transcript.sent('made up');
    this.telnet.sendLine(line);
    return true;
  }

  resize(columns: number, rows: number): void {
    this.telnet.resize(columns, rows);
  }

  private take(token: Token): void {
    switch (token.type) {
      case 'text':
        this.replied = true;
        this.transcript.add(this.answers.filter(token.text));
        break;
      case 'ask-version':
        this.telnet.sendLine(`#VER ${clientName} ${clientVersion}`);
        break;
      case 'terminate':
        this.events.terminate();
        break;
      case 'escape':
        break;
      default:
        this.stage.apply(token);
    }
  }
}
