import { describe, expect, test } from 'vitest';
import { socketAddress } from '../../../web/src/net/connection';
import { GA, RecordedSession, utf8, WILL_ECHO, WONT_ECHO } from '../support/recorded_session';

describe('telnet', () => {
  test('ECHO hides the input, and only a change is answered', () => {
    const client = new RecordedSession().receiveByBytes(WONT_ECHO + WILL_ECHO + WILL_ECHO);
    expect([client.hidden, client.takeSent()]).toEqual([true, '\xff\xfd\x01']);
    client.receive(WONT_ECHO);
    expect([client.hidden, client.takeSent()]).toEqual([false, '\xff\xfe\x01']);
  });

  test('the size is sent once asked for, with 255 doubled', () => {
    const client = new RecordedSession();
    client.session.resize(44, 20);
    expect(client.receive('\xff\xfd\x1f').takeSent()).toBe(
      '\xff\xfb\x1f\xff\xfa\x1f\0\x2c\0\x14\xff\xf0',
    );
    client.session.resize(255, 256);
    expect(client.takeSent()).toBe('\xff\xfa\x1f\0\xff\xff\x01\0\xff\xf0');
  });

  test('the terminal is named', () => {
    const client = new RecordedSession().receiveByBytes('\xff\xfd\x18\xff\xfa\x18\x01\xff\xf0');
    expect(client.takeSent()).toBe('\xff\xfb\x18\xff\xfa\x18\0BSXWEB\xff\xf0');
  });

  test('other options are refused, and leave no trace in the text', () => {
    const client = new RecordedSession();
    client.receiveByBytes(
      'a\xff\xfb\x56\xff\xfd\x27\xff\xfc\x03\xff\xfa\xc9@TMS\xff\xff\xf0x\xff\xf0\xff\xf1b\r\0',
    );
    expect([client.text, client.takeSent()]).toEqual(['ab\r', '\xff\xfe\x56\xff\xfc\x27']);
  });

  test('UTF-8 may be split anywhere, also by a command', () => {
    const dragon = utf8('🐉');
    const client = new RecordedSession().receiveByBytes(
      dragon.slice(0, 2) + WILL_ECHO + dragon.slice(2),
    );
    expect(client.text).toBe('🐉');
  });

  test('GA lets out a prompt that ends like the start of a command', () => {
    const client = new RecordedSession().receive('ada@');
    expect(client.text).toBe('ada');
    expect(client.receive(GA).text).toBe('ada@');
  });
});

describe('prompts', () => {
  test('do not pile up after steps', () => {
    const client = new RecordedSession().logIn();
    client.session.command('micro_n');
    expect(client.receive(`@RFS> ${GA}`, `\r\n> ${GA}`).text).toBe('');
  });

  test('come again after a typed line', () => {
    const client = new RecordedSession().logIn();
    client.session.enter('');
    expect(client.receive(`> ${GA}`).text).toBe('> ');
  });

  test('give way to news only when they say nothing', () => {
    const client = new RecordedSession().logIn().receive(`Hi.\r\n9 hp> ${GA}`, 'Ho.\r\n');
    expect(client.text).toBe('\r\x1b[KHi.\r\n9 hp> \r\nHo.\r\n');
  });

  test('that gave way come back for the next typed line', () => {
    const client = new RecordedSession().logIn().receive('Hi.\r\n');
    client.session.enter('look');
    client.session.enter('typed ahead');
    expect(client.text).toBe('\r\x1b[KHi.\r\n> ');
  });

  test.each(['Again: ', '\r\nAgain: '])('a password ends its line once, before %j', (next) => {
    const client = new RecordedSession().receive(`Password: ${WILL_ECHO}`);
    client.session.enter('secret');
    expect(client.receive(next).text).toBe('Password: \r\nAgain: ');
  });
});

test("the page's own commands wait until the questions are over", () => {
  const client = new RecordedSession();
  const { session } = client;
  const state = () => [session.command('micro_n'), session.loggedIn];
  expect(state()).toEqual([false, false]);
  client.receive('\x1b[1mName:\x1b[0m @DFStitle.00@SCEtitle.@RFS');
  expect(state()).toEqual([false, false]);
  session.enter('ada');
  expect(state()).toEqual([false, false]);
  client.receive(`Your password, please${WILL_ECHO}${GA}`);
  expect(state()).toEqual([false, false]);
  session.enter('secret');
  expect(client.takeSent()).not.toContain('micro_n');
  client.receive(`${WONT_ECHO}@RFS\r\n> ${GA}`);
  expect(state()).toEqual([true, true]);
  client.receive(`Really quit? ${GA}`);
  expect(state()).toEqual([false, true]);
});

test.each([
  ['http://localhost:4080/#/draw', 'ws://localhost:4080/'],
  ['https://example.org/mud/index.html?a=b', 'wss://example.org/mud/'],
])('the page %s connects to %s', (page, socket) => {
  expect(socketAddress(page)).toBe(socket);
});
