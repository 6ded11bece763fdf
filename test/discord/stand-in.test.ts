// The other tests are worth only as much as the stand-in's refusals.
import { expect, test } from 'vitest';
import { commandBreaches, limitBreaches } from '../support/discord-limits.ts';
import { Exchange } from '../support/stand-in/exchange.ts';
import { slash, submit, typing } from '../support/stand-in/payloads.ts';

const quiet = { allowed_mentions: { parse: [] } };
const message = (data: object) => ({ type: 4, data: { ...quiet, content: 'x', ...data } });
const button = (custom_id: string) => ({ type: 2, style: 2, label: 'x', custom_id });
const row = (...components: object[]) => ({ type: 1, components });
const input = { type: 18, label: 'x', component: { type: 4, custom_id: 'x', style: 1 } };
const modal = { type: 9, data: { custom_id: 'x', title: 'x', components: [input] } };
const long = (length: number) => 'x'.repeat(length);

test('what is at a limit passes', () => {
  const embeds = [{ description: long(4096) }, { description: long(1904) }];
  expect(limitBreaches(message({ content: long(2000), embeds, components: [row(button(long(100)))] }))).toEqual([]);
  expect(limitBreaches(modal)).toEqual([]);
});

test.each([
  [message({ content: '' }), 'empty'],
  [message({ content: long(2001) }), 'over 2000'],
  [message({ allowed_mentions: undefined }), 'allowed_mentions'],
  [message({ embeds: [{ description: long(4096) }, { description: long(1905) }] }), 'over 6000'],
  [message({ embeds: [{ fields: [{ name: 'x', value: long(1025) }] }] }), 'over 1024'],
  [message({ embeds: [{ image: { url: 'attachment://a.png' } }] }), 'not among the attachments'],
  [message({ components: [row(button('a')), row(button('a'))] }), 'repeated'],
  [message({ components: [row(...[...'abcdef'].map(button))] }), '6 buttons'],
  [message({ components: [...'abcdef'].map((id) => row(button(id))) }), '6 rows'],
  [{ type: 8, data: { choices: [{ name: '', value: 'x' }] } }, 'empty'],
  [{ type: 9, data: { ...modal.data, title: long(46) } }, 'over 45'],
])('breach %# is found', (response, breach) => {
  expect(limitBreaches(response)).toEqual([expect.stringContaining(breach)]);
});

test('faults in a registration are found', () => {
  const option = { type: 3, name: 'a', description: 'x' };
  const options = [option, { ...option, name: 'b', required: true }];
  expect(commandBreaches([{ name: 'Ruling', description: long(101), options }])).toEqual([
    expect.stringContaining('lower-case'),
    expect.stringContaining('over 100'),
    expect.stringContaining('required option after'),
  ]);
});

test('an interaction takes one response of a fitting type, in time, and before any edit', () => {
  const exchange = new Exchange(slash('help'), 60_000);
  expect(() => exchange.take('edit', message({}).data)).toThrow('before the first response');
  exchange.take('response', { type: 5, data: {} });
  expect(() => exchange.take('response', message({}))).toThrow('already been acknowledged');
  expect(() => new Exchange(slash('help'), -1).take('response', message({}))).toThrow('Unknown interaction');
  expect(() => new Exchange(typing('ruling', { query: '' }), 60_000).take('response', { type: 5 })).toThrow('5 to 4');
  expect(() => new Exchange(submit(modal.data, ['x']), 60_000).take('response', modal)).toThrow('9 to 5');
});
