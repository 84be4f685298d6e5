// As much telnet as a MUD needs, with no I/O: ECHO to hide passwords, the window's size, the
// terminal's name and GA. Every other option is refused.
const [SE, GA, SB, WILL, WONT, DO, DONT, IAC] = [240, 249, 250, 251, 252, 253, 254, 255];
const [ECHO, TTYPE, NAWS] = [1, 24, 31];
const [IS, SEND] = [0, 1];

export interface TelnetEvents {
  send(bytes: Uint8Array): void;
  text(text: string): void;
  /** The server has sent its prompt and waits. */
  goAhead(): void;
  /** The server says that it will echo, which is how it asks for a password. */
  hideInput(hidden: boolean): void;
}

export class Telnet {
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private state: 'text' | 'command' | 'option' | 'sub' | 'sub-command' = 'text';
  private verb = 0;
  /** The first two bytes of a subnegotiation: all that is of use. */
  private sub: number[] = [];
  private readonly enabled = new Set<number>();
  private size = [80, 24];

  constructor(
    private readonly terminalName: string,
    private readonly events: TelnetEvents,
  ) {}

  receive(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ++at) {
      if (this.state !== 'text') {
        this.step(bytes[at] ?? 0);
        continue;
      }
      const iac = bytes.indexOf(IAC, at);
      const end = iac < 0 ? bytes.length : iac;
      this.decode(bytes.subarray(at, end));
      if (iac >= 0) this.state = 'command';
      at = end;
    }
  }

  sendLine(line: string): void {
    // UTF-8 has no byte 255 to escape.
    this.events.send(new TextEncoder().encode(`${line}\r\n`));
  }

  resize(columns: number, rows: number): void {
    this.size = [columns, rows];
    if (this.enabled.has(NAWS)) this.sendSize();
  }

  private decode(bytes: Uint8Array): void {
    const text = this.decoder.decode(bytes, { stream: true }).replaceAll('\0', '');
    if (text) this.events.text(text);
  }

  private step(byte: number): void {
    const state = this.state;
    this.state = 'text';
    if (state === 'command') {
      this.command(byte);
    } else if (state === 'option') {
      this.negotiate(byte);
    } else if (state === 'sub' && byte === IAC) {
      this.state = 'sub-command';
    } else if (state === 'sub-command' && byte === SE) {
      if (this.sub[0] === TTYPE && this.sub[1] === SEND)
        this.subnegotiate(TTYPE, [IS, ...new TextEncoder().encode(this.terminalName)]);
    } else {
      this.state = 'sub';
      if (this.sub.length < 2) this.sub.push(byte);
    }
  }

  private command(byte: number): void {
    if (byte === IAC) {
      this.decode(Uint8Array.of(IAC));
    } else if (byte === GA) {
      this.events.goAhead();
    } else if (byte === SB) {
      this.state = 'sub';
      this.sub = [];
    } else if (byte >= WILL) {
      this.state = 'option';
      this.verb = byte;
    }
  }

  /** Answers only what changes an option, as RFC 854 asks, so that no two ends loop. */
  private negotiate(option: number): void {
    const ours = this.verb === DO || this.verb === DONT;
    const wanted = this.verb === DO || this.verb === WILL;
    const answer = (yes: boolean) => {
      const [agree, refuse] = ours ? [WILL, WONT] : [DO, DONT];
      this.events.send(Uint8Array.of(IAC, yes ? agree : refuse, option));
    };
    if (!(ours ? [TTYPE, NAWS] : [ECHO]).includes(option)) {
      if (wanted) answer(false);
      return;
    }
    if (wanted === this.enabled.has(option)) return;
    if (wanted) this.enabled.add(option);
    else this.enabled.delete(option);
    answer(wanted);
    if (option === ECHO) this.events.hideInput(wanted);
    if (option === NAWS && wanted) this.sendSize();
  }

  private sendSize(): void {
    this.subnegotiate(
      NAWS,
      this.size.flatMap((cells) => [cells >> 8, cells & 255]),
    );
  }

  private subnegotiate(option: number, data: number[]): void {
    const escaped = data.flatMap((byte) => (byte === IAC ? [IAC, IAC] : [byte]));
    this.events.send(Uint8Array.of(IAC, SB, option, ...escaped, IAC, SE));
  }
}
