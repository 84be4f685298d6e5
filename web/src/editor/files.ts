// Drawings in and out: .bsx files and pasted hex.
import { formatGraphicFile, parseGraphicFile } from '../bsx/graphic_file';
import { covers } from '../bsx/raster';
import { maxFileBytes } from '../limits';
import { button, byId, create } from '../ui/dom';
import { attempt, messageOf, tell } from './messages';
import { blankDrawing, type Drawing, type Sketch } from './sketch';

/** Runs `onFile` for a file that is chosen through this button. */
export function chooseFile(id: string, onFile: (file: File) => Promise<void>): void {
  const input = byId(`${id}-input`, HTMLInputElement);
  button(id, () => input.click());
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    attempt(async () => {
      try {
        if (file.size > maxFileBytes)
          throw new Error(`it is over the limit of ${maxFileBytes >> 20} MiB`);
        await onFile(file);
      } catch (error) {
        throw new Error(`${file.name} cannot be opened: ${messageOf(error)}.`);
      }
    });
  });
}

export function setUpFiles(sketch: Sketch, open: (drawing: Drawing) => void): void {
  const openText = (text: string, from: string, rest: Omit<Drawing, 'kind' | 'graphic'>) => {
    const { graphic, partial } = parseGraphicFile(text);
    open({ ...rest, graphic, kind: rest.target?.kind ?? (covers(graphic) ? 'scene' : 'object') });
    tell(
      partial
        ? `Opened only the first graphic of ${from}. Its other states, frames and settings are left out.`
        : `Opened ${from}.`,
    );
  };

  button('new', () => {
    open({ ...blankDrawing, kind: sketch.drawing.kind });
    tell('A new drawing. Undo brings back the one before.');
  });
  chooseFile('open-file', async (file) => {
    openText(await file.text(), file.name, { name: file.name.replace(/\.bsx$/i, '') });
  });
  button('save-file', () => download(sketch.drawing));
  setUpHexDialog(sketch, (text) => openText(text, 'the hex', sketch.drawing));
}

function download({ graphic, name }: Drawing): void {
  const href = `data:application/octet-stream,${encodeURIComponent(formatGraphicFile(graphic))}`;
  create('a', { href, download: `${name}.bsx` }).click();
}

function setUpHexDialog(sketch: Sketch, openText: (text: string) => void): void {
  const dialog = byId('hex-dialog', HTMLDialogElement);
  const text = byId('hex', HTMLTextAreaElement);
  const problem = byId('hex-problem', HTMLElement);
  button('show-hex', () => {
    text.value = formatGraphicFile(sketch.drawing.graphic);
    problem.textContent = '';
    dialog.showModal();
    text.select();
  });
  button('close-hex', () => dialog.close());
  button('open-hex', () => {
    try {
      openText(text.value);
      dialog.close();
    } catch (error) {
      problem.textContent = `This is no graphic: ${messageOf(error)}.`;
    }
  });
}
