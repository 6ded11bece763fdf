import { againstNaturalBornWarrior, type Reduction } from '../src/games/infinity/martial-arts.ts';
import type { MartialArtsMods } from '../src/games/infinity/numbers.ts';
import { signed } from '../src/text/phrases.ts';
import { defineCalculator, type Working } from './common/calculator.ts';

const NO_MODS = 'no Martial Arts MODs';
const CORE_CHART = 'The MODs are from the core N4 chart.';

export const martialArts = defineCalculator({
  path: 'martial-arts',
  description: 'Martial Arts against Natural Born Warrior',
  example: 'level:4',
  options: {
    level: {
      type: 'integer',
      description: "The attacker's Martial Arts level. Leave it out for the whole table",
      min: 1,
      max: 5,
    },
  },
  work({ level }, { numbers: { infinity: numbers } }) {
    const table = againstNaturalBornWarrior(numbers);
    const row = table.find(({ before }) => before.level === level);
    const shown = row ? oneLevel(row) : wholeTable(table, numbers['natural-born-warrior-levels']);
    return {
      ...shown,
      readings: ['Natural Born Warrior protects only its user, and works in either turn.'],
      ruleIds: ['bams/natural-born-warrior', 'infinity/martial-arts'],
    };
  },
});

function change({ before, after }: Reduction): string {
  return `MA${before.level} → ${after ? `MA${after.level}` : 'cancelled'}`;
}

function modsText({ attack, opponent, damage, burst }: MartialArtsMods): string {
  return `Attack ${signed(attack)} · Opponent ${signed(opponent)} · Damage ${signed(damage)} · Burst ${signed(burst)}`;
}

function oneLevel(row: Reduction): Pick<Working, 'lead' | 'lines'> {
  return {
    lead: `${change(row)} against Natural Born Warrior`,
    lines: [
      `Before: ${modsText(row.before.mods)}`,
      `After: ${row.after ? modsText(row.after.mods) : NO_MODS}`,
      `Several troopers with the skill don't stack. ${CORE_CHART}`,
    ],
  };
}

function wholeTable(table: readonly Reduction[], levels: number): Pick<Working, 'lead' | 'lines'> {
  // A phone wraps a code block at about 30 characters.
  const columns = (cells: string[]): string =>
    cells.map((cell, at) => (at === 0 ? cell.padEnd(3) : cell.padStart(5))).join('');
  const chart = table.map(({ before: { level, mods } }) =>
    columns([`MA${level}`, ...[mods.attack, mods.opponent, mods.damage, mods.burst].map(signed)]),
  );
  return {
    lead: `Natural Born Warrior takes ${levels} levels off Martial Arts`,
    lines: [...table.map(change), '```', columns(['', 'Att', 'Opp', 'Dam', 'B']), ...chart, '```', CORE_CHART],
  };
}
