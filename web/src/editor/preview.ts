// The drawing as players would see it: an object on the current scene, a scene under what is there.
import type { Tableau } from '../bsx/stage';
import { byId } from '../ui/dom';
import { PictureCanvas } from '../ui/picture_canvas';
import type { Sketch } from './sketch';

/** Returns the function to call when the game's picture has changed. */
export function setUpPreview(sketch: Sketch, current: () => Tableau | undefined): () => void {
  const picture = new PictureCanvas(byId('preview', HTMLCanvasElement));
  const across = byId('spot-x', HTMLInputElement);
  const back = byId('spot-y', HTMLInputElement);
  const show = () => {
    const { kind, graphic } = sketch.drawing;
    const spot = { x: across.valueAsNumber, y: back.valueAsNumber };
    const tableau: Tableau =
      kind === 'scene'
        ? { scene: graphic, objects: current()?.objects ?? [] }
        : { scene: current()?.scene ?? [], objects: [{ graphic, spot }] };
    picture.paint((raster) => raster.draw(tableau));
    byId('spot', HTMLElement).hidden = kind === 'scene';
  };
  for (const slider of [across, back]) slider.addEventListener('input', show);
  sketch.watch(show);
  return show;
}
