import { describe, expect, it } from 'vitest';
import { DOCUMENT_LIMITS } from '../../src/documents/document.ts';
import { column, makePdf } from '../support/pdf.ts';
import { outline, parse, points } from './support.ts';

const BANS = ['You may not: use Legends units', 'You may not: change your list between rounds'];
const banned = (bullet: string) => [`${bullet}use Legends units`, `${bullet}change your list between rounds`];

describe('lead-ins', () => {
  it.each([
    ['Markdown', ['## Army lists', 'You may not:', ...banned('- ')].join('\n')],
    ['plain text', ['ARMY LISTS', 'You may not:', ...banned('• ')].join('\n')],
    ['no bullets', ['ARMY LISTS', 'You may not:', ...banned('')].join('\n')],
    ['blank lines', ['ARMY LISTS', 'You may not:', ...banned('')].join('\n\n')],
    ['no colon', ['## Army lists', 'You may not', ...banned('- ')].join('\n')],
    ['a bold lead-in', ['## Army lists', '**You may not:**', ...banned('- ')].join('\n')],
    ['a heading', ['## You may not', ...banned('- ')].join('\n')],
    ['no headings', ['You may not:', ...banned('- ')].join('\n')],
  ])('are carried with %s', async (_, text) => {
    expect(await points(text)).toEqual(BANS);
  });

  it('are carried in a PDF', async () => {
    expect(await points(await makePdf([column(['# Army lists', 'You may not:', ...banned('• ')])]))).toEqual(BANS);
  });

  it('are carried onto whole sentences only when they forbid or restrict', async () => {
    const under = (lead: string) => points(`# Terrain\n${lead}\n- Move a ruin.`);
    expect(await under('Never do any of these.')).toEqual(['Never do any of these: Move a ruin.']);
    expect(await under('If a judge agrees:')).toEqual(['If a judge agrees: Move a ruin.']);
    expect(await under('Here is how to set up a table:')).toEqual(['Here is how to set up a table:', 'Move a ruin.']);
  });

  it('give their last sentence, and stop where the list does', async () => {
    const text = '# Kit\nThe hall is shared with a playgroup. Do not bring:\nGlue\nKnives\nDoors open at six.';
    expect(await points(text)).toEqual([
      'The hall is shared with a playgroup.',
      'Do not bring: Glue',
      'Do not bring: Knives',
      'Doors open at six.',
    ]);
  });

  it('give the clause that forbids, from a long sentence', async () => {
    const lead = `${'To keep the day fair for everyone, '.repeat(4)}players may not, at any point of the event:`;
    expect(await points(`# Fair play\n${lead}\n- swap armies`)).toEqual([
      lead,
      'players may not, at any point of the event: swap armies',
    ]);
  });

  it('keep their negation and fit in a point, however long', async () => {
    const cut = await points(`# Kit\nYou may not ${'ever '.repeat(100)}bring:\n- ${'glue '.repeat(178)}`);
    expect(cut.find((point) => point.includes('glue'))).toMatch(/^You may not /);
    expect(cut.filter((point) => point.length > DOCUMENT_LIMITS.pointLength)).toEqual([]);
  });
});

describe('nested lists', () => {
  const lines = ['1. First offence:', '   - a warning', '2. Second offence:', '   - lose 5 VP'];

  it.each(['## Penalties', 'PENALTIES'])('keep each item with its parent under %s', async (heading) => {
    expect(outline(await parse([heading, ...lines].join('\n')))).toEqual([
      [heading.replace('## ', ''), '1. First offence: a warning', '2. Second offence: lose 5 VP'],
    ]);
  });

  it.each(['## Terrain', 'TERRAIN'])('follow indentation under %s', async (heading) => {
    expect(await points(`${heading}\n- Ruins\n  - Block sight\n- Woods\n  - Give cover.\n- Hills`)).toEqual([
      'Ruins: Block sight',
      'Woods: Give cover.',
      'Hills',
    ]);
  });

  it('follow indentation in a PDF', async () => {
    const marks = column(['# Terrain', '• Ruins', '• Block sight', '• Woods', '• Give cover']);
    const pdf = await makePdf([marks.map((mark, at) => (at === 2 || at === 4 ? { ...mark, x: 68 } : mark))]);
    expect(await points(pdf)).toEqual(['Ruins: Block sight', 'Woods: Give cover']);
  });

  it('follow the numbering of clauses', async () => {
    const text =
      '1. Members\n1.1 Members shall not:\n(a) bring guests, unless:\n(i) they sign in;\n(b) lend keys.\n1.2 Fees are due in May.';
    expect(await points(text)).toEqual([
      '1.1 Members shall not: (a) bring guests, unless: (i) they sign in;',
      '1.1 Members shall not: (b) lend keys.',
      '1.2 Fees are due in May.',
    ]);
  });
});
