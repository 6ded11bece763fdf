import type { Bill, Plan } from '../../src/games/fallout-factions/budget.ts';
import type { FalloutNumbers } from '../../src/games/fallout-factions/numbers.ts';
import type { Button, Card, Menu } from '../../src/interaction/card.ts';
import { addPieceId, argsOf, removePieceId, sharePlanId, showPlanId } from './ids.ts';

type Controls = Pick<Card, 'menus' | 'buttons' | 'share'>;

/** A posted list is a record, so it offers a private copy and no way to edit it. */
export function publicControls(plan: Plan): Controls {
  return { buttons: [[{ label: 'Edit a copy', id: showPlanId.of(...argsOf(plan)) }]] };
}

export function privateControls(plan: Plan, bill: Bill, { pieces, tiers }: FalloutNumbers): Controls {
  const args = argsOf(plan);
  const add: Menu = {
    id: addPieceId.of(...args),
    placeholder: 'Add a piece',
    choices: pieces.map(({ name, code, price }) => ({
      label: `${name} · ${price} RP`,
      value: code,
      description: fitOf(price, bill.left),
    })),
  };
  const remove: Menu = {
    id: removePieceId.of(...args),
    placeholder: 'Remove a piece',
    choices: bill.lines.map(({ piece, copies }) => ({
      label: piece.name,
      value: piece.code,
      description: `Remove 1 of ${copies}, and get ${piece.price} back`,
    })),
  };
  const showing = (label: string, other: Plan): Button => ({ label, id: showPlanId.of(...argsOf(other)) });
  const otherTiers = tiers.map((_, at) => at + 1).filter((tier) => tier !== plan.tier || plan.limit !== undefined);
  const isEmpty = bill.lines.length === 0;
  return {
    menus: isEmpty ? [add] : [add, remove],
    buttons: [
      [
        ...otherTiers.map((tier) => showing(`Tier ${tier}`, { basket: plan.basket, tier })),
        ...(isEmpty ? [] : [showing('Clear', { ...plan, basket: new Map() })]),
      ],
    ],
    share: sharePlanId.of(...args),
  };
}

function fitOf(price: number, left: number | undefined): string | undefined {
  if (left === undefined) return undefined;
  return price <= left ? `Fits, and leaves ${left - price}` : `Doesn't fit: over by ${price - left}`;
}
