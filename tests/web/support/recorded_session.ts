import type { Tableau } from '../../../web/src/bsx/stage';
import { Session } from '../../../web/src/net/session';

/** Telnet's commands, in strings where each character is a byte. */
export const GA = '\xff\xf9';
export const WILL_ECHO = '\xff\xfb\x01';
export const WONT_ECHO = '\xff\xfc\x01';

/** A session, and all that it has done. */
export class RecordedSession {
  text = '';
  hidden = false;
  terminated = false;
  readonly tableaux: Tableau[] = [];
  private sent = '';
  readonly session = new Session({
    send: (bytes) => (this.sent += Buffer.from(bytes).toString('latin1')),
    text: (text) => (this.text += text),
    paint: (tableau) => this.tableaux.push(tableau),
    hideInput: (hidden) => (this.hidden = hidden),
    terminate: () => (this.terminated = true),
  });

  /** Each piece is one message of the WebSocket, with a character for each byte. */
  receive(...pieces: string[]): this {
    for (const piece of pieces) this.session.receive(Buffer.from(piece, 'latin1'));
    return this;
  }

  receiveByBytes(bytes: string): this {
    return this.receive(...bytes.split(''));
  }

  /** What was sent since the last call. */
  takeSent(): string {
    const { sent } = this;
    this.sent = '';
    return sent;
  }

  logIn(): this {
    this.receive(`Password: ${WILL_ECHO}`).session.enter('secret');
    this.receive(`${WONT_ECHO}\r\n@DFSa.00@SCEa.@RFS> ${GA}`).takeSent();
    this.text = '';
    return this;
  }
}

export function utf8(text: string): string {
  return Buffer.from(text).toString('latin1');
}
