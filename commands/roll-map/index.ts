import { parseMapNumbers } from '../../src/games/kill-team/match.ts';
import { defineAction, defineCommand } from '../../src/interaction/command.ts';
import { UserError } from '../../src/user-error.ts';
import { matchCard } from './card.ts';
import { loadMapPicture, mapTitle } from './club-maps.ts';
import { OPS, rerollId, showMapId } from './ids.ts';

const reroll = defineAction(rerollId, { reply: 'public' }, ({ args: [rounds, excluded, op] }, context) =>
  matchCard({ rounds, excluded: [...excluded].map(Number), op: op || undefined, isReroll: true }, context),
);

const showMap = defineAction(showMapId, { reply: 'private' }, async ({ args: [number] }, context) => {
  const picture = await loadMapPicture(number, context);
  const lines = picture ? [] : ['This server has no picture of it. The layout is in the map pack.'];
  return {
    lead: mapTitle(number, context.rulebook.mapNames.get(number)),
    lines,
    picture,
    footer: "This server's maps",
  };
});

export const rollMap = defineCommand({
  path: 'roll-map',
  description: 'Roll a Bheta-Decima map for a match or an event',
  example: 'rounds:3 exclude:2',
  // A roll that could be made in private could be repeated until it suited.
  reply: 'public',
  options: {
    rounds: { type: 'integer', description: 'Draw a map for each round, without repeats', min: 1, max: 6 },
    exclude: { type: 'text', description: 'Maps to leave out, as in 2, 5', maxLength: 60 },
    pick: { type: 'integer', description: 'Choose this map instead of rolling', min: 1, max: 6 },
    op: { type: 'choice', description: 'Also draw the mission from this pack', choices: OPS },
    opponent: { type: 'user', description: 'Also roll off against this player' },
  },
  actions: [reroll, showMap],
  run({ rounds = 1, exclude, pick, op, opponent }, context) {
    if (opponent?.id === context.caller.id)
      throw new UserError('A roll-off needs two players. Give opponent as someone else.');
    const excluded = exclude === undefined ? [] : parseMapNumbers(exclude, context.numbers.killTeam.maps);
    return matchCard({ rounds, excluded, pick, op, opponent }, context);
  },
});
