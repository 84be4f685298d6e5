import { expect, test } from 'vitest';
import { maxHistoryLines } from '../../../web/src/limits';
import { LineHistory } from '../../../web/src/play/history';

test('history skips blanks and repeats, and gives back the line being typed', () => {
  const history = new LineHistory();
  for (const line of ['look', 'north', 'north', '']) history.add(line);
  let line = 'say hel';
  const seen = ([-1, -1, -1, 1, 1, 1] as const).map((way) => (line = history.step(way, line)));
  expect(seen).toEqual(['north', 'look', 'look', 'north', 'say hel', 'say hel']);
});

test.each([
  [maxHistoryLines, '1'],
  [maxHistoryLines + 1, '2'],
])('of %i lines, the oldest kept is line %s', (count, oldest) => {
  const history = new LineHistory();
  for (let line = 1; line <= count; ++line) history.add(String(line));
  expect(Array.from({ length: count }, () => history.step(-1, '')).at(-1)).toBe(oldest);
});
