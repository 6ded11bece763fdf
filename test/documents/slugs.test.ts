import { expect, it } from 'vitest';
import { SLUG_PATTERN } from '../../src/rules/rule.ts';
import { parse } from './support.ts';

async function slugsByText(...parts: string[]) {
  const { sections } = await parse(parts.join('\n'));
  return Object.fromEntries(sections.map(({ slug, points }) => [points[0], slug]));
}

it('tells namesakes apart by their parents, and only then by number', async () => {
  expect(
    await slugsByText('# Sloop\n## Crew\nA.', '# Galleon\n## Crew\nB.\n## Note\nC.\n## Note\nD.', '# Note 2\nE.'),
  ).toEqual({
    'A.': 'sloop-crew',
    'B.': 'galleon-crew',
    'C.': 'note',
    'D.': 'note-3',
    'E.': 'note-2',
  });
});

it('numbers namesakes whose parents have no letters', async () => {
  expect(await slugsByText('# ---', '## Crew\nA.', '## Crew\nB.', '# Crew\nC.')).toEqual({
    'A.': 'crew',
    'B.': 'crew-2',
    'C.': 'crew-3',
  });
});

it('keeps slugs when sections are added, reordered, renumbered and repriced', async () => {
  const long = '# What happens when two ships meet in the open';
  const kept = ['# Sloop\n## Crew\nA.', '# Galleon\n## Crew\nB.', '# Абордаж\nC.', '# 航海\nD.', `${long} sea\nE.`];
  const before = await slugsByText(...kept, '# 3.1 Rams — 2 coins\nF.');
  const added = ['# Raft\n## Crew\nG.', '# Шторм\nH.', `${long} bay\nI.`];
  expect(await slugsByText('# 4.2 Rams — 3 coins\nF.', ...added, ...kept.toReversed())).toMatchObject(before);
  for (const slug of Object.values(before)) expect(slug).toMatch(SLUG_PATTERN);
});
