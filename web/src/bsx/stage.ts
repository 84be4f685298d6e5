// What the server has said is in view, and the cache of graphics. Commands change the view out of
// sight; only `@RFS` makes a tableau of it, so a player never sees half a frame.
import { maxCachedGraphics } from '../limits';
import type { Graphic, Kind, Spot } from './graphic';
import type { StageCommand } from './parser';

export interface Tableau {
  /** None is black. */
  readonly scene: Graphic | undefined;
  /** From the back to the front. */
  readonly objects: readonly { readonly graphic: Graphic; readonly spot: Spot }[];
}

export interface StageEvents {
  request(kind: Kind, ident: string): void;
  paint(tableau: Tableau): void;
}

export class Stage {
  /** Oldest definition first. */
  private readonly cache = new Map<string, { kind: Kind; ident: string; graphic: Graphic }>();
  private readonly requested = new Set<string>();
  private scene: string | undefined;
  private readonly spots = new Map<string, Spot>();

  constructor(private readonly events: StageEvents) {}

  apply(command: StageCommand): void {
    switch (command.type) {
      case 'define':
        this.define(command.kind, command.ident, command.graphic);
        break;
      case 'scene':
        // A server that answers a request with the whole view again must not be asked for ever.
        if (command.ident !== this.scene) this.requested.clear();
        this.scene = command.ident;
        this.spots.clear();
        this.need('scene', command.ident);
        break;
      case 'show':
        this.spots.set(command.ident, command.spot);
        this.need('object', command.ident);
        break;
      case 'remove':
        this.spots.delete(command.ident);
        this.requested.delete(keyOf('object', command.ident));
        break;
      case 'refresh':
        this.events.paint(this.tableau());
    }
  }

  private define(kind: Kind, ident: string, graphic: Graphic): void {
    const key = keyOf(kind, ident);
    this.requested.delete(key);
    this.cache.delete(key);
    this.cache.set(key, { kind, ident, graphic });
    for (const [oldKey, old] of this.cache) {
      if (this.cache.size <= maxCachedGraphics) break;
      const shown = old.kind === 'scene' ? old.ident === this.scene : this.spots.has(old.ident);
      if (!shown) this.cache.delete(oldKey);
    }
  }

  private need(kind: Kind, ident: string): void {
    const key = keyOf(kind, ident);
    if (this.cache.has(key) || this.requested.has(key)) return;
    this.requested.add(key);
    this.events.request(kind, ident);
  }

  private tableau(): Tableau {
    const graphicOf = (kind: Kind, ident: string) => this.cache.get(keyOf(kind, ident))?.graphic;
    const objects = [...this.spots]
      .sort(([identA, a], [identB, b]) => b.y - a.y || a.x - b.x || (identA < identB ? -1 : 1))
      .map(([ident, spot]) => ({ graphic: graphicOf('object', ident) ?? [], spot }));
    return {
      scene: this.scene === undefined ? undefined : graphicOf('scene', this.scene),
      objects,
    };
  }
}

function keyOf(kind: Kind, ident: string): string {
  return `${kind} ${ident}`;
}
