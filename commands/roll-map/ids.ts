import * as z from 'zod';
import { defineComponentId } from '../../src/interaction/component-id.ts';

export const OPS = {
  preliminary: 'Preliminary Ops',
  'approved-2024': 'Approved Ops 2024',
  'approved-2025': 'Approved Ops 2025',
} as const;

export type Op = keyof typeof OPS;

const digit = z
  .string()
  .regex(/^[1-9]$/)
  .transform(Number);

/** The rounds, the excluded maps as digits, and the op. */
export const rerollId = defineComponentId(
  'reroll-map',
  z.tuple([digit, z.string().regex(/^[1-9]*$/), z.enum(['', ...(Object.keys(OPS) as Op[])])]),
);
export const showMapId = defineComponentId('map', z.tuple([digit]));
