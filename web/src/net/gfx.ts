// The editor's side of the game's `gfx editor` command. The game alone decides who may see and
// change what: the page only types what a builder could.
import { fromHex, type Graphic, type Kind, toHex } from '../bsx/graphic';
import { maxAnswerMs } from '../limits';
import type { Session } from './session';

/** Something in the game that has a picture. Its word keeps its meaning when the builder walks on. */
export interface Target {
  readonly word: string;
  readonly kind: Kind;
  readonly label: string;
}

export class Gfx {
  /** Requests go one at a time. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: () => Session | undefined) {}

  async list(): Promise<Target[]> {
    const lines = await this.ask('list', 'end');
    return lines.flatMap(([type, word, kind, ...label]) =>
      type === 'target' && word ? { word, kind: kindNamed(kind), label: label.join(' ') } : [],
    );
  }

  async open(target: Target): Promise<{ kind: Kind; graphic: Graphic }> {
    const [, kind, hex = ''] = (await this.ask(`open ${target.word}`, 'picture')).at(-1) ?? [];
    return { kind: kindNamed(kind), graphic: fromHex(hex) };
  }

  /** Gives the game's words on where it saved. */
  async save(target: Target, graphic: Graphic): Promise<string> {
    const lines = await this.ask(`save ${target.word} ${toHex(graphic)}`, 'saved');
    return lines.at(-1)?.slice(1).join(' ') ?? '';
  }

  /** Gives the words of each line of the answer, up to the line that starts with `last`. */
  private ask(request: string, last: string): Promise<string[][]> {
    const answer = this.queue.then(() => exchange(this.session(), request, last));
    this.queue = answer.catch(() => undefined);
    return answer;
  }
}

function exchange(
  session: Session | undefined,
  request: string,
  last: string,
): Promise<string[][]> {
  if (!session?.loggedIn) throw new Error('Log in under Play first.');
  const token = randomToken();
  if (!session.command(`gfx editor ${token} ${request}`))
    throw new Error('The game is waiting for an answer under Play.');

  return new Promise((resolve, reject) => {
    const lines: string[][] = [];
    const timer = setTimeout(() => {
      reject(new Error('The game did not answer the command "gfx editor".'));
    }, maxAnswerMs);
    session.answers.expect(token, (line) => {
      const words = line.split(' ');
      lines.push(words);
      if (words[0] === 'error') reject(new Error(words.slice(1).join(' ')));
      else if (words[0] === last) resolve(lines);
      else return;
      clearTimeout(timer);
    });
  });
}

function randomToken(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join(
    '',
  );
}

function kindNamed(word: string | undefined): Kind {
  return word === 'object' ? 'object' : 'scene';
}
