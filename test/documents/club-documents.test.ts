import { describe, expect, it } from 'vitest';
import { outline, parse, titles } from './support.ts';

describe('plain-text headings', () => {
  it.each(['\n\n', '\n'])('keep the short lines under them, with %j between rules', async (gap) => {
    const rules = [
      ['1. Table booking', 'Book by Tuesday.'],
      ['2. Food and drink', 'No food on the tables', 'Drinks must have lids', 'Alcohol is not allowed'],
      ['3. Dice', 'Cocked dice are re-rolled.'],
      ['4. What to bring', 'Your army', 'Dice and tape'],
    ];
    expect(outline(await parse(rules.map((lines) => lines.join('\n')).join(gap)))).toEqual(rules);
  });

  it('may be framed in any way', async () => {
    const document = await parse(
      '*** ENTRY FEE ***\n£10.\n\n==PRIZES==\nA cup.\n\n--- Forbidden items ---\nVapes\nSuperglue\n\n[Refunds]\nNo refunds after 1 March.',
    );
    expect(outline(document)).toEqual([
      ['ENTRY FEE', '£10.'],
      ['PRIZES', 'A cup.'],
      ['Forbidden items', 'Forbidden items: Vapes', 'Forbidden items: Superglue'],
      ['Refunds', 'No refunds after 1 March.'],
    ]);
    expect(document.sections.flatMap((section) => section.parents)).toEqual([]);
  });
});

describe('bold lines', () => {
  const REST = '\n\n## Prizes\nA cup.\n\n## Venue\nThe hall.';

  it.each(['', REST])('start rules, with or without other headings', async (rest) => {
    const text =
      '# Winter League 2026\n\n**Scoring**\n- Win: 3\n\n**Round times**\n\n| Round | Start |\n|--|--|\n| 1 | 10:00 |';
    expect(outline(await parse(text + rest)).slice(0, 2)).toEqual([
      ['Scoring', 'Win: 3'],
      ['Round times', 'Round: 1 — Start: 10:00'],
    ]);
  });

  it('do not when they are captions, stat lines or the titles of sidebars', async () => {
    const text =
      '## Guns\n**Range: 12**\n\nRoll on the Misfire table.\n\n**Misfire**\n\n| D6 | Result |\n|--|--|\n| 1 | Jam |\n\n> **Wet powder**\n> It fizzles.';
    expect(await titles(text + REST)).toEqual(['Guns', 'Prizes', 'Venue']);
  });
});

it('makes a rule of each "Q:", however it is worded', async () => {
  const faq = 'Q: He is late. What now?\nA: Wait.\n\nQ. Can I swap armies\nA. No\n\nQ: Clocks? A: In the final.';
  const rules = [
    ['Q: He is late. What now?', 'A: Wait.'],
    ['Q. Can I swap armies', 'A. No'],
    ['Q: Clocks?', 'A: In the final.'],
  ];
  expect(outline(await parse(faq))).toEqual(rules);
  expect(outline(await parse(`## Fees\n£3.\n\n## Venue\nThe hall.\n\n## FAQ\n${faq}`)).slice(2)).toEqual(rules);
});

it('reads rules pasted from Discord', async () => {
  const text =
    ":game_die: **Dice**\nDon't:\n- roll on the floor\n-# since March\n\n🍕 **Food** 🍕\nno food at the gaming tables\ndrinks need lids";
  expect(outline(await parse(text))).toEqual([
    ['Dice', "Don't: roll on the floor", 'since March'],
    ['Food', 'no food at the gaming tables', 'drinks need lids'],
  ]);
});
