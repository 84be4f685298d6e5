// The .bsx file. A plain one is a graphic's hex; lines that start with a keyword add states, frames
// and more (docs/store.md), of which the editor takes only the first graphic.
import { fromHex, type Graphic, GraphicError, toHex } from './graphic';

const keywordLine = /^[ \t]*(?:state|frame|solid|bounds|assign|use|place)(?:[ \t].*)?$/m;

export interface GraphicFile {
  graphic: Graphic;
  /** Whether the file holds more than this graphic. */
  partial: boolean;
}

/** Reads a graphic as people save it. Throws GraphicError, naming the polygon and the cause. */
export function parseGraphicFile(text: string): GraphicFile {
  const sections = text
    .trim()
    // eslint-disable-next-line no-control-regex -- DOS editors end a file with Ctrl-Z
    .replace(/\x1a$/, '')
    .replace(/^#BSX.*/, '')
    .split(keywordLine);
  const first = sections.find((section) => section.trim());
  if (first === undefined) throw new GraphicError('it holds no graphic');
  const withoutIdent = first.trim().replace(/^[^\s.]*\./, '');
  return { graphic: fromHex(withoutIdent.replace(/\s+/g, '')), partial: sections.length > 1 };
}

/** One polygon a line, since `ed` cuts long lines. */
export function formatGraphicFile(graphic: Graphic): string {
  return `${toHex(graphic, '\n')}\n`;
}
