// A picture to trace over. It lies on top, faint, so that the polygons do not hide it.
import { canvasWidth } from '../bsx/raster';
import { button, byId, create } from '../ui/dom';
import { chooseFile } from './files';
import { keep, kept } from './storage';

const storageKey = 'bsx-editor-tracing';
/** Small enough for the browser's storage. */
const keptSide = 2 * canvasWidth;

async function reduced(file: File): Promise<string> {
  const image = create('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Error('it is not a picture that this browser reads');
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = keptSide / Math.max(image.width, image.height);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = create('canvas', { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/webp');
}

export function setUpTracing(): void {
  const image = byId('tracing', HTMLImageElement);
  const show = (address = '') => {
    if (address) image.src = address;
    image.hidden = byId('tracing-controls', HTMLElement).hidden = !address;
  };
  const change = (address: string) => {
    show(address);
    keep(storageKey, address);
  };

  show(kept(storageKey));
  chooseFile('open-tracing', async (file) => change(await reduced(file)));
  button('remove-tracing', () => {
    byId('open-tracing', HTMLElement).focus();
    change('');
  });
  for (const property of ['opacity', 'scale']) {
    const slider = byId(`tracing-${property}`, HTMLInputElement);
    const apply = () => image.style.setProperty(property, slider.value);
    slider.addEventListener('input', apply);
    apply();
  }
}
