import { MAX_COPIES } from '../../src/games/fallout-factions/budget.ts';
import { parseShoppingList } from '../../src/games/fallout-factions/shopping-list.ts';
import type { Card } from '../../src/interaction/card.ts';
import { defineAction, defineCommand, type Press, publicOption } from '../../src/interaction/command.ts';
import type { Context } from '../../src/interaction/context.ts';
import { UserError } from '../../src/user-error.ts';
import { budgetCard } from './card.ts';
import { addPieceId, type PlanArgs, pieceOf, planOf, removePieceId, sharePlanId, showPlanId } from './ids.ts';

function show({ args }: Press<PlanArgs>, context: Context): Card {
  return budgetCard(planOf(args, context.numbers.fallout.pieces), context);
}

function change(by: 1 | -1, { args, values }: Press<PlanArgs>, context: Context): Card {
  const { pieces } = context.numbers.fallout;
  const plan = planOf(args, pieces);
  const piece = pieceOf(values[0], pieces);
  const copies = Math.max(0, (plan.basket.get(piece) ?? 0) + by);
  if (copies > MAX_COPIES) throw new UserError(`I total at most ${MAX_COPIES} of a piece.`);
  return budgetCard({ ...plan, basket: new Map(plan.basket).set(piece, copies) }, context);
}

export const budget = defineCommand({
  path: 'budget',
  description: "Spend a Gunners crew's Resource Points",
  example: 'tier:2 buy:2 turrets, mines',
  reply: 'lookup',
  options: {
    tier: { type: 'integer', description: "The crew's Tier", min: 1, max: 3 },
    buy: { type: 'text', description: 'What to buy, as in 2 turrets, mines', maxLength: 300 },
    limit: { type: 'integer', description: "Resource Points to spend, in place of the Tier's", min: 0, max: 999 },
    public: publicOption,
  },
  actions: [
    defineAction(showPlanId, { reply: 'replace' }, show),
    defineAction(sharePlanId, { reply: 'public' }, show),
    defineAction(addPieceId, { reply: 'replace' }, (press, context) => change(1, press, context)),
    defineAction(removePieceId, { reply: 'replace' }, (press, context) => change(-1, press, context)),
  ],
  run({ tier, buy, limit }, context) {
    const basket = buy === undefined ? new Map() : parseShoppingList(buy, context.numbers.fallout.pieces);
    return budgetCard({ tier, limit, basket }, context);
  },
});
