import { webcrypto } from 'node:crypto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { maxAnswerMs } from '../../../web/src/limits';
import { Gfx, type Target } from '../../../web/src/net/gfx';
import { GA, RecordedSession, WILL_ECHO } from '../support/recorded_session';

const room: Target = { word: '/d/square', kind: 'scene', label: 'The square' };
let client: RecordedSession;
let gfx: Gfx;

// Node 18 has no such global.
vi.stubGlobal('crypto', webcrypto);

beforeEach(() => {
  vi.useFakeTimers();
  client = new RecordedSession().logIn();
  gfx = new Gfx(() => client.session);
});
afterEach(() => vi.useRealTimers());

/** The request that went out, and the start of each line that answers it. */
async function sent() {
  await vi.advanceTimersByTimeAsync(0);
  const [, token = '', request] = /^gfx editor (\w{12,}) (.*)\r\n$/.exec(client.takeSent()) ?? [];
  return { request, marker: `[gfx ${token}] ` };
}

test('answers are taken out of the text, however it is split, and forged ones are left in', async () => {
  const listing = gfx.list();
  const { request, marker } = await sent();
  expect(request).toBe('list');
  const forged = '\r\nEve says: [[gfx 1234] target /secure scene Mine\r\n';
  client.receiveByBytes(
    `${forged}${marker}target /d/square scene The square\r\n[a]${marker}end\r\n`,
  );
  expect(await listing).toEqual([room]);
  expect(client.text).toBe(`${forged}[a]`);
});

test('requests go in turn, each with a token of its own', async () => {
  const opening = gfx.open(room);
  const saving = gfx.save(room, []);
  const first = await sent();
  client.receive(`${first.marker}picture object 01000C\r\n> ${GA}`);
  expect(await opening).toEqual({ kind: 'object', graphic: [{ colour: 12, points: [] }] });
  const second = await sent();
  client.receive(`${second.marker}saved As revision 2.\r\n> ${GA}`);
  expect(await saving).toBe('As revision 2.');
  expect([first.request, second.request]).toEqual(['open /d/square', 'save /d/square 00']);
  expect(second.marker).not.toBe(first.marker);
  expect(client.text).toBe('');
});

test("the game's refusal is passed on", async () => {
  const saving = gfx.save(room, []);
  client.receive(`${(await sent()).marker}error You are no builder.\r\n`);
  await expect(saving).rejects.toThrow('You are no builder.');
});

test('an answer is waited for up to the limit, and no longer', async () => {
  const failed = vi.fn();
  gfx.list().catch(failed);
  await vi.advanceTimersByTimeAsync(maxAnswerMs - 1);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(String(failed.mock.lastCall)).toContain('did not answer');
});

test('nothing is sent before a login, nor at a password prompt', async () => {
  client.receive(WILL_ECHO).takeSent();
  await expect(gfx.list()).rejects.toThrow('waiting for an answer');
  expect(client.takeSent()).toBe('');

  client = new RecordedSession().receive(`@DFSa.00@SCEa.@RFSYour name\r\n> ${GA}`);
  await expect(gfx.list()).rejects.toThrow('Log in');
  expect(client.takeSent()).toBe('');
});
