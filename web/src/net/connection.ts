// The WebSocket to the game that served this page. Each new connection gets a new session, since
// the server then knows nothing of the old one's cache or escape.
import { Session, type SessionEvents } from './session';

/** FluffOS hangs up on a compressed message of over about 2 KB, and a graphic has up to 4,226 digits. */
const maxMessageBytes = 1000;

export type Status = 'connecting' | 'connected' | 'unreachable' | 'closed' | 'lost';

export interface ConnectionEvents extends Omit<SessionEvents, 'send' | 'terminate'> {
  status(status: Status): void;
}

/** The page's own host, port and folder, so that a proxy can put the game under any path. */
export function socketAddress(page: string): string {
  return new URL('.', page).href.replace(/^http/, 'ws');
}

export class Connection {
  /** Only while connected. */
  session: Session | undefined;

  constructor(private readonly events: ConnectionEvents) {}

  open(): void {
    const socket = new WebSocket(socketAddress(location.href), 'telnet');
    socket.binaryType = 'arraybuffer';
    const session = new Session({
      ...this.events,
      send: (bytes) => {
        for (let at = 0; at < bytes.length; at += maxMessageBytes)
          socket.send(bytes.subarray(at, at + maxMessageBytes));
      },
      terminate: () => socket.close(),
    });
    socket.onopen = () => {
      this.session = session;
      this.events.status('connected');
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      session.receive(
        typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data),
      );
    };
    socket.onclose = ({ wasClean }) => {
      const ending = wasClean ? 'closed' : 'lost';
      const status = this.session ? ending : 'unreachable';
      this.session = undefined;
      session.flush();
      this.events.status(status);
    };
    this.events.status('connecting');
  }
}
