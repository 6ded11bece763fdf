import type { Exchange } from './exchange.ts';
import { ORGANISER, type Payload, slash, submit } from './payloads.ts';

export const CLUB_NIGHT = `# Club night

## Late arrivals

A player who is more than twenty minutes late forfeits the first round.

## Snacks

The winner of the raffle brings the snacks.
`;

export type Deliver = (payload: Payload) => Exchange | Promise<Exchange>;

/** Opens the form and submits it, as an organiser would. */
export async function addHouseRule(deliver: Deliver, text: string, who = ORGANISER, rule = 'gunners/minefield') {
  const opened = await deliver(slash('manage house-rule add', { rule }, who));
  const { data: modal } = await opened.responded();
  if (!modal?.custom_id) throw new Error(`No form opened: ${JSON.stringify(modal)}`);
  return (await deliver(submit(modal, [text], who))).message();
}
