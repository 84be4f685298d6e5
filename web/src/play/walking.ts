// Keys and the touch pad, as steps of the player's figure.
import { byId } from '../ui/dom';

const arrows: Record<string, string> = {
  ArrowUp: 'n',
  ArrowRight: 'e',
  ArrowDown: 's',
  ArrowLeft: 'w',
};
/** The corners of a number pad. */
const diagonals: Record<string, string> = { Home: 'nw', PageUp: 'ne', End: 'sw', PageDown: 'se' };
const holdMs = 350;
const repeatMs = 120;

/** Up and down in the input line are its history, and in a line with text the keys edit it. */
function directionOf(event: KeyboardEvent): string | undefined {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  if (target instanceof HTMLCanvasElement) return arrows[key] ?? diagonals[key];
  if (!(target instanceof HTMLInputElement)) return arrows[key];
  const forHistory = !event.shiftKey && (key === 'ArrowUp' || key === 'ArrowDown');
  return target.value || forHistory ? undefined : arrows[key];
}

export function walkByKeys(view: HTMLElement, step: (direction: string) => void): void {
  let lastStep = 0;
  view.addEventListener('keydown', (event) => {
    const direction = directionOf(event);
    if (!direction) return;
    event.preventDefault();
    if (event.repeat && event.timeStamp - lastStep < repeatMs) return;
    lastStep = event.timeStamp;
    step(direction);
  });
}

export function walkByPad(step: (direction: string) => void): void {
  let timer: number | undefined;
  const stop = () => window.clearTimeout(timer);
  const stepAndRepeat = (direction: string, delay: number) => {
    stop();
    step(direction);
    timer = window.setTimeout(() => stepAndRepeat(direction, repeatMs), delay);
  };
  for (const key of byId('pad', HTMLElement).querySelectorAll('button')) {
    key.addEventListener('pointerdown', (event) => {
      if (event.button === 0) stepAndRepeat(key.value, holdMs);
    });
    for (const end of ['pointerup', 'pointerleave', 'pointercancel'])
      key.addEventListener(end, stop);
    // A click with no pointer comes from the keyboard or a screen reader.
    key.addEventListener('click', (event) => {
      if (event.detail === 0) step(key.value);
    });
    key.addEventListener('contextmenu', (event) => event.preventDefault());
  }
}
