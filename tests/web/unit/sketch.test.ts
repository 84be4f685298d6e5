import { beforeEach, describe, expect, test } from 'vitest';
import { blankDrawing, Sketch } from '../../../web/src/editor/sketch';
import { createTools, type Tool } from '../../../web/src/editor/tools';
import { maxPoints, maxPolygons, maxUndoSteps } from '../../../web/src/limits';
import { graphicOf } from '../support/graphics';

type Pair = [x: number, y: number];

let sketch: Sketch;
let tools: ReturnType<typeof createTools>;

beforeEach(() => {
  sketch = new Sketch();
  tools = createTools(sketch);
});

function drag(tool: Tool, [x, y]: Pair, ...path: Pair[]): void {
  const follow = tool.press({ x, y }, 4);
  for (const [x, y] of path) follow?.({ x, y });
}

function clicks(tool: Tool, ...places: Pair[]): void {
  for (const place of places) drag(tool, place);
}

const shapes = () =>
  sketch.drawing.graphic.map(({ points }) => points.map(({ x, y }) => `${x},${y}`).join(' '));
const square = '10,10 50,10 50,50 10,50';

describe('the polygon tool', () => {
  test.each<[string, Pair]>([
    ['first', [11, 11]],
    ['last', [30, 50]],
  ])('finishes at a click on the %s point', (_, place) => {
    clicks(tools.polygon, [10, 10], [50, 10], [30, 50], place, [99, 300]);
    expect(shapes()).toEqual(['10,10 50,10 30,50', '99,255']);
  });

  test('drops a polygon that would paint nothing', () => {
    clicks(tools.polygon, [10, 10], [50, 10]);
    tools.polygon.finish();
    expect(shapes()).toEqual([]);
  });

  test('goes on after a point is undone', () => {
    clicks(tools.polygon, [10, 10], [50, 10], [70, 70]);
    sketch.undo();
    clicks(tools.polygon, [30, 50]);
    expect(shapes()).toEqual(['10,10 50,10 30,50']);
  });

  test('takes points up to the limit, and no more', () => {
    for (let count = 0; count < maxPoints; ++count) drag(tools.polygon, [5 * count, 9]);
    expect(() => drag(tools.polygon, [200, 200])).toThrow('32 points at most');
    expect(sketch.polygon?.points).toHaveLength(maxPoints);
  });
});

describe('with a square', () => {
  beforeEach(() => drag(tools.rectangle, [10, 10], [20, 20], [50, 50]));

  test('a drag is one step of undo and redo', () => {
    drag(tools.select, [30, 30], [31, 31], [35, 40]);
    const moved = ['15,20 55,20 55,60 15,60'];
    expect(shapes()).toEqual(moved);
    sketch.undo();
    expect(shapes()).toEqual([square]);
    sketch.undo();
    expect(shapes()).toEqual([]);
    sketch.redo();
    sketch.redo();
    expect(shapes()).toEqual(moved);
  });

  test('it keeps its shape at the edge', () => {
    drag(tools.select, [30, 30], [-99, 999]);
    expect(shapes()).toEqual(['0,215 40,215 40,255 0,255']);
  });

  test('points move, are added on an edge, and are removed down to three', () => {
    drag(tools.select, [50, 50], [60, 70]);
    drag(tools.select, [30, 10], [30, 2]);
    expect(shapes()).toEqual(['10,10 30,2 50,10 60,70 10,50']);
    sketch.remove();
    sketch.remove();
    expect(() => sketch.remove()).toThrow('needs 3 points');
    expect(shapes()).toEqual(['50,10 60,70 10,50']);
  });

  test('a click selects what is in front, and order changes that', () => {
    sketch.colour = 5;
    drag(tools.ellipse, [0, 0], [100, 100]);
    const colourAt = (place: Pair) => {
      sketch.select(undefined);
      drag(tools.select, place);
      return sketch.polygon?.colour;
    };
    expect([colourAt([2, 2]), colourAt([30, 30])]).toEqual([undefined, 5]);
    sketch.raise(-1);
    expect(colourAt([30, 30])).toBe(2);
  });

  test.each([
    ['object', '242,6 202,6 202,46 242,46'],
    ['scene', '243,6 203,6 203,46 243,46'],
  ] as const)('a copy is mirrored about the axis of its %s', (kind, mirrored) => {
    sketch.change({ kind });
    sketch.duplicate();
    sketch.mirror();
    expect(shapes()).toEqual([square, mirrored]);
  });

  test('opening another drawing is undone, target and all', () => {
    const target = { word: '/d/square', kind: 'scene', label: 'The square' } as const;
    sketch.change({ target });
    sketch.open(blankDrawing);
    expect(sketch.drawing.target).toBeUndefined();
    sketch.undo();
    expect([shapes(), sketch.drawing.target]).toEqual([[square], target]);
  });
});

test('polygons are added up to the limit, and no more', () => {
  sketch.change({ graphic: graphicOf(maxPolygons - 1, 3) });
  drag(tools.rectangle, [0, 0], [9, 9]);
  expect(() => sketch.duplicate()).toThrow('32 polygons at most');
  expect(shapes()).toHaveLength(maxPolygons);
});

test.each([
  [maxUndoSteps, 'picture'],
  [maxUndoSteps + 1, '1'],
])('after %i changes, undo goes back to %s', (count, name) => {
  for (let step = 1; step <= count; ++step) sketch.change({ name: String(step) });
  for (let step = 1; step <= count; ++step) sketch.undo();
  expect(sketch.drawing.name).toBe(name);
});
