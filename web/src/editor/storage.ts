// Unsaved work is kept in the browser as it changes, with its undo steps. It goes to the tab's
// own storage, so that two tabs each reload their own work, and to the site's, which outlives the tab.
import { fromHex, type Graphic, toHex } from '../bsx/graphic';
import { tell } from './messages';
import type { Sketch, Steps } from './sketch';

const stepsKey = 'bsx-editor-steps';
/** Writing all the steps takes too long to do for each move of a drag. */
const pauseMs = 300;

/** Throws where the browser's storage is full or turned off. */
export function keep(key: string, text: string): void {
  sessionStorage.setItem(key, text);
  localStorage.setItem(key, text);
}

export function kept(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function keepSteps(steps: Steps): void {
  const replacer = (key: string, value: unknown) =>
    key === 'graphic' ? toHex(value as Graphic) : value;
  keep(stepsKey, JSON.stringify(steps, replacer));
}

export function keptSteps(): Steps | undefined {
  const reviver = (key: string, value: unknown) =>
    key === 'graphic' ? fromHex(value as string) : value;
  try {
    const steps = JSON.parse(kept(stepsKey) ?? '', reviver) as Steps;
    const drawings = [...steps.past, steps.present, ...steps.future];
    return drawings.every(({ graphic }) => Array.isArray(graphic)) ? steps : undefined;
  } catch {
    return undefined;
  }
}

export function keepWork(sketch: Sketch): void {
  let written = sketch.drawing;
  let timer: number | undefined;
  const write = () => {
    if (written === sketch.drawing) return;
    written = sketch.drawing;
    try {
      keepSteps(sketch.steps);
    } catch {
      tell("The browser's storage is full or off: save your work before you leave.", 'error');
    }
  };
  sketch.watch(() => {
    window.clearTimeout(timer);
    timer = window.setTimeout(write, pauseMs);
  });
  window.addEventListener('pagehide', write);
}
