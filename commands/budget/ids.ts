import * as z from 'zod';
import { MAX_COPIES, type Plan } from '../../src/games/fallout-factions/budget.ts';
import type { Piece } from '../../src/games/fallout-factions/numbers.ts';
import { defineComponentId, outdatedControl } from '../../src/interaction/component-id.ts';

/** The Tier, the limit and the basket, which is written like `tu2.mi1`. Each may be empty. */
const plan = z.tuple([
  z.string().regex(/^[1-3]?$/),
  z.string().regex(/^\d{0,3}$/),
  z.string().regex(/^(?:[a-z]+\d+\.?)*$/),
]);

export type PlanArgs = z.infer<typeof plan>;

export const showPlanId = defineComponentId('budget', plan);
export const addPieceId = defineComponentId('budget-add', plan);
export const removePieceId = defineComponentId('budget-remove', plan);
export const sharePlanId = defineComponentId('share-budget', plan);

export function argsOf({ tier, limit, basket }: Plan): PlanArgs {
  const held = [...basket].filter(([, copies]) => copies > 0).map(([piece, copies]) => `${piece.code}${copies}`);
  return [String(tier ?? ''), String(limit ?? ''), held.sort().join('.')];
}

export function planOf([tier, limit, held]: PlanArgs, pieces: readonly Piece[]): Plan {
  const basket = new Map(
    [...held.matchAll(/([a-z]+)(\d+)/g)].map(([, code, copies]) => [pieceOf(code, pieces), Number(copies)]),
  );
  if ([...basket.values()].some((copies) => copies > MAX_COPIES)) throw outdatedControl();
  return { tier: tier ? Number(tier) : undefined, limit: limit ? Number(limit) : undefined, basket };
}

export function pieceOf(code: string | undefined, pieces: readonly Piece[]): Piece {
  const piece = pieces.find((each) => each.code === code);
  if (!piece) throw outdatedControl();
  return piece;
}
