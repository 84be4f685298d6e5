import { expect, test } from 'vitest';
import { maxCachedGraphics } from '../../../web/src/limits';
import { RecordedSession } from '../support/recorded_session';

/** A graphic that is known by its colour. */
const marked = (colour: number) => `01000${colour}`;

function shown({ tableaux }: RecordedSession) {
  const tableau = tableaux.at(-1);
  return {
    scene: tableau?.scene?.[0]?.colour,
    objects: tableau?.objects.map(({ graphic, spot }) => [graphic[0]?.colour, spot.x, spot.y]),
  };
}

function furnished(): RecordedSession {
  const objects = `@DFOa.${marked(2)}@DFOb.${marked(3)}@DFOc.${marked(4)}`;
  return new RecordedSession().receive(`@DFSa.${marked(1)}${objects}@SCEa.`);
}

test('the picture changes only at @RFS, and scenes and objects have separate names', () => {
  const client = furnished().receive('@VIOa.0102');
  expect(client.tableaux).toEqual([]);
  client.receive(`@RFS@VIOa.0303@DFSa.${marked(5)}`);
  expect(shown(client)).toEqual({ scene: 1, objects: [[2, 1, 2]] });
  expect(shown(client.receive('@RFS'))).toEqual({ scene: 5, objects: [[2, 3, 3]] });
});

test('@RMO removes what is shown and nothing else, and @SCE removes all', () => {
  const client = furnished().receive('@VIOa.0000@VIOb.0100@RMOa.@RMOc.@RMOd.@RFS');
  expect(shown(client).objects).toEqual([[3, 1, 0]]);
  expect(shown(client.receive('@SCEa.@RFS')).objects).toEqual([]);
});

test('objects are drawn from the back, then by x, then by ident, however they came', () => {
  const commands = ['@VIOd.0F01', '@VIOc.0100', '@VIOa.0200', '@VIOb.0200'];
  for (const order of [commands, [...commands].reverse()]) {
    const client = furnished().receive(`@DFOd.${marked(5)}`, ...order, '@RFS');
    expect(shown(client).objects?.map(([colour]) => colour)).toEqual([5, 4, 2, 3]);
  }
});

test('what is lacking is asked for once, and shown when it comes', () => {
  const client = new RecordedSession().receive('@SCEa.@VIOb.0000@VIOb.0100@RFS');
  expect(client.takeSent()).toBe('#RQS a\r\n#RQO b\r\n');
  client.receive(`@DFSa.${marked(1)}@SCEa.@VIOb.0100@DFOb.${marked(2)}@RFS`);
  expect(client.takeSent()).toBe('');
  expect(shown(client)).toEqual({ scene: 1, objects: [[2, 1, 0]] });
});

test('an unanswered request is made again on the next visit', () => {
  const client = furnished().receive('@SCEx.@SCEa.@SCEx.');
  expect(client.takeSent()).toBe('#RQS x\r\n#RQS x\r\n');
});

test('the cache holds its limit, then drops the oldest that is not shown', () => {
  const client = furnished().receive('@VIOa.0000');
  for (let count = 4; count < maxCachedGraphics; ++count) client.receive(`@DFO${count}.00`);
  expect(client.receive('@VIOb.0000@RMOb.').takeSent()).toBe('');
  expect(client.receive('@DFOmore.00@VIOb.0100@VIOc.0200@RFS').takeSent()).toBe('#RQO b\r\n');
  expect(shown(client).scene).toBe(1);
  expect(shown(client).objects?.[0]).toEqual([2, 0, 0]);
});
