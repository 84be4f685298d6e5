// The polygons from front to back, with the counters for the format's limits.
import type { Polygon } from '../bsx/graphic';
import { paletteEntry } from '../bsx/palette';
import { maxPoints, maxPolygons } from '../limits';
import { byId, create } from '../ui/dom';
import type { Sketch } from './sketch';

function rowFor({ colour, points }: Polygon, index: number, selected: boolean): HTMLElement {
  const { name, css } = paletteEntry(colour);
  const chip = create('span', { className: 'chip' });
  chip.style.background = css;
  const row = create(
    'li',
    { id: `polygon-${index}` },
    chip,
    create('span', {}, name),
    create('small', {}, `${points.length} ${points.length === 1 ? 'point' : 'points'}`),
  );
  row.setAttribute('role', 'option');
  row.setAttribute('aria-selected', String(selected));
  return row;
}

function showCount(id: string, count: number, limit: number): void {
  const counter = byId(id, HTMLElement);
  counter.textContent = `${count} / ${limit}`;
  counter.classList.toggle('full', count === limit);
}

export function setUpPolygonList(sketch: Sketch, select: (index: number) => void): void {
  const list = byId('polygons', HTMLElement);
  sketch.watch(() => {
    const { graphic } = sketch.drawing;
    const rows = graphic.map((polygon, index) => rowFor(polygon, index, index === sketch.selected));
    rows.forEach((row, index) => row.addEventListener('click', () => select(index)));
    const active = rows[sketch.selected ?? -1];
    list.replaceChildren(...rows.reverse());
    list.setAttribute('aria-activedescendant', active?.id ?? '');
    // scrollIntoView() would move the page as well, under a finger that is drawing.
    if (active) {
      const least = active.offsetTop + active.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, least), active.offsetTop);
    }
    showCount('polygon-count', graphic.length, maxPolygons);
    showCount('point-count', sketch.polygon?.points.length ?? 0, maxPoints);
  });
  list.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const { graphic } = sketch.drawing;
    const next = (sketch.selected ?? graphic.length) + (event.key === 'ArrowUp' ? 1 : -1);
    if (graphic[next]) select(next);
  });
}
