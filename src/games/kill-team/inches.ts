import { shorten } from '../../text/clean.ts';
import { UserError } from '../../user-error.ts';

/** Far beyond the diagonal of any board. */
const MAX_INCHES = 99;
const MAX_LEGS = 12;
const UNIT = /(?<=\d)\s*(?:["”“″]|['’′]{2}|inch(?:es)?|ins?\b)(?:\.(?!\d))?/g;
const LEG_SEPARATOR = /\+|;|&|,\s+(?:and then|then|and)\b|,\s|\b(?:and then|then|and|plus)\b/;

/** Reads one distance: `2.5`, `2,5`, `2.5"`, `2½` or `2 1/2`. */
export function parseInches(option: string, typed: string): number {
  const value = readLength(tidy(typed));
  if (value === undefined)
    throw new UserError(`I can't read “${shorten(typed, 60)}” as inches. Give ${option} as 5, 2.5 or 2 1/2.`);
  return withinBoard(option, value);
}

/** Reads the straight legs of a move, such as `5+1`. */
export function parseLegs(typed: string): number[] {
  const legs = tidy(typed).split(LEG_SEPARATOR).map(readLength);
  if (!legs.every((leg) => leg !== undefined)) {
    throw new UserError(
      `I can't read “${shorten(typed, 60)}” as inches. Give distance as 5, 2.5 or 2 1/2, with + between legs, as in 5+1.`,
    );
  }
  if (legs.length > MAX_LEGS) throw new UserError(`distance takes at most ${MAX_LEGS} legs.`);
  return legs.map((leg) => withinBoard('distance', leg));
}

/** Three decimals show an eighth exactly. */
export function inches(value: number): string {
  return `${Number(value.toFixed(3))}"`;
}

function tidy(typed: string): string {
  // The space keeps 2½ from being normalised to 21/2.
  const spaced = typed.replace(/[¼-¾⅐-⅞]/g, ' $&');
  return spaced.normalize('NFKC').toLowerCase().replaceAll('⁄', '/').replace(/\s+/g, ' ').replace(UNIT, ' ');
}

function readLength(text: string): number | undefined {
  const decimal = /^\d*[.,]?\d+$|^\d+\.$/.exec(text.trim());
  if (decimal) return Number(decimal[0].replace(',', '.'));
  const fraction = /^(?:(\d+)[ -]+)?(\d+) ?\/ ?(\d+)$/.exec(text.trim());
  if (!fraction) return undefined;
  const [whole, above, below] = [Number(fraction[1] ?? 0), Number(fraction[2]), Number(fraction[3])];
  // 21/2 is more likely a mistyped 2 1/2 than ten and a half.
  return above < below ? whole + above / below : undefined;
}

function withinBoard(option: string, value: number): number {
  if (value > MAX_INCHES) throw new UserError(`${option} can be at most ${MAX_INCHES}".`);
  return value;
}
