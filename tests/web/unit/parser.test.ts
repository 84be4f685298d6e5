import { describe, expect, test } from 'vitest';
import { toHex } from '../../../web/src/bsx/graphic';
import { Parser, type Token } from '../../../web/src/bsx/parser';
import { maxIdentLength } from '../../../web/src/limits';
import { cases } from '../support/cases';
import { RecordedSession, utf8 } from '../support/recorded_session';

/** The tokens, with neighbouring texts joined and graphics as hex. */
function parse(...pieces: string[]): object[] {
  const tokens: Token[] = [];
  const parser = new Parser((token) => {
    const last = tokens.at(-1);
    if (token.type === 'text' && last?.type === 'text') last.text += token.text;
    else tokens.push(token);
  });
  for (const piece of pieces) parser.feed(piece);
  parser.flush();
  return tokens.map((token) =>
    token.type === 'define' ? { ...token, graphic: toHex(token.graphic) } : token,
  );
}

const text = (text: string) => ({ type: 'text', text });

describe.each(cases.streams)("the library's stream %#", ({ stream, tokens }) => {
  test('reads as it was meant, whole, in single characters, and cut in two', () => {
    const whole = parse(stream);
    expect(whole).toEqual(tokens);
    expect(parse(...stream.split(''))).toEqual(tokens);
    const expected = JSON.stringify(whole);
    const stride = process.env.BSX_LONG_TESTS ? 1 : Math.ceil(stream.length / 200);
    for (let cut = 1; cut < stream.length; cut += stride)
      expect(JSON.stringify(parse(stream.slice(0, cut), stream.slice(cut)))).toBe(expected);
  });

  test('gives the same text and picture a byte at a time', () => {
    const whole = new RecordedSession().receive(utf8(stream));
    const split = new RecordedSession().receiveByBytes(utf8(stream));
    expect(split.text).toBe(tokens.map((token) => ('text' in token ? token.text : '')).join(''));
    expect(split.tableaux).toEqual(whole.tableaux);
    expect(split.takeSent()).toBe('#VER BSXWEB 1.0\r\n');
    expect(split.terminated).toBe(true);
  });
});

test.each([
  'me@example.org',
  'a@@b',
  'ends in @',
  '@SC',
  '@PUR @TXT',
  '@SCEx\r\nquit\r\ny.',
  '@VIOa.0G00',
  '@DFSa.21',
  '@DFOa.012100',
  '@DFOa.010010',
])('without the escape, %j is text as it stands', (input) => {
  expect(parse(input)).toEqual([text(input)]);
  expect(parse(...input.split(''))).toEqual([text(input)]);
});

test('a command follows a stray @ or a broken command', () => {
  expect(parse('@@RFS')).toEqual([text('@'), { type: 'refresh' }]);
  expect(parse('@DFSa.0103@RFS')).toEqual([text('@DFSa.0103'), { type: 'refresh' }]);
});

test('a second @ESC leaves the escape on', () => {
  expect(parse('@ESC@ESC@@TMS').at(-1)).toEqual(text('@TMS'));
});

test('only the line end that belongs to @RQV is dropped', () => {
  expect(parse('@RQV\r', '\n\r\n')).toEqual([{ type: 'ask-version' }, text('\r\n')]);
  expect(parse('@RQV', 'a\r\n')).toEqual([{ type: 'ask-version' }, text('a\r\n')]);
});

test('an ident may be as long as the limit, and no longer', () => {
  const ident = 'x'.repeat(maxIdentLength);
  expect(parse(`@SCE${ident}.`)).toEqual([{ type: 'scene', ident }]);
  expect(parse(`@SCE${ident}x.`)).toEqual([text(`@SCE${ident}x.`)]);
});
