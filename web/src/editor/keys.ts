// The editor by keyboard. docs/browser.md and the page's own list of keys say the same.
import type { Point } from '../bsx/graphic';
import type { Board } from './board';
import { attempt } from './messages';
import type { Sketch } from './sketch';
import type { ToolName } from './tools';

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const longStep = 8;
const toolKeys: Record<string, ToolName> = {
  v: 'select',
  p: 'polygon',
  r: 'rectangle',
  e: 'ellipse',
  h: 'pan',
};

type Action = (() => void) | undefined;

export function setUpKeys(
  view: HTMLElement,
  sketch: Sketch,
  board: Board,
  setTool: (name: ToolName) => void,
): void {
  const selectPoint = (by: number) => {
    const count = sketch.polygon?.points.length ?? 0;
    if (count === 0) return;
    setTool('select');
    sketch.select(sketch.selected, ((sketch.point ?? Math.min(-by, 0)) + by + count) % count);
  };
  const escape = () => {
    if (board.tool.unfinished) board.finish();
    else sketch.select(sketch.point === undefined ? undefined : sketch.selected);
  };
  const plain: Record<string, Action> = {
    Delete: () => sketch.remove(),
    Backspace: () => sketch.remove(),
    Escape: escape,
    '+': () => sketch.splitEdge(),
    ',': () => selectPoint(-1),
    '.': () => selectPoint(1),
    '[': () => sketch.raise(-1),
    ']': () => sketch.raise(1),
  };

  const withControl = (key: string, shift: boolean): Action => {
    if (key === 'y' || (key === 'z' && shift)) return () => sketch.redo();
    if (key === 'z') return () => sketch.undo();
    return key === 'd' ? () => sketch.duplicate() : undefined;
  };
  const onBoard = (key: string, shift: boolean): Action => {
    const arrow = arrows[key];
    const selecting = board.toolName === 'select';
    if (key === 'Enter') return () => board.finish();
    if (board.toolName === 'pan') return undefined;
    if (key === ' ' && !selecting) return () => board.pressAtCursor();
    if (!arrow) return undefined;
    const by = shift ? { x: arrow.x * longStep, y: arrow.y * longStep } : arrow;
    return selecting ? () => sketch.move(by, 'keys') : () => board.moveCursor(by);
  };
  const actionFor = ({
    key,
    target,
    ctrlKey,
    metaKey,
    altKey,
    shiftKey,
  }: KeyboardEvent): Action => {
    if ((ctrlKey || metaKey) && !altKey) return withControl(key.toLowerCase(), shiftKey);
    const tool = altKey ? undefined : toolKeys[key];
    if (tool) return () => setTool(tool);
    return (target === board.element ? onBoard(key, shiftKey) : undefined) ?? plain[key];
  };

  document.addEventListener('keydown', (event) => {
    if (view.hidden || (event.target as Element).closest('dialog, select')) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    attempt(action);
  });
}
