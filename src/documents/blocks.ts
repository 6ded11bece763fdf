/** A heading or a passage, as one plain line. Every format is reduced to a list of these. */
export interface Block {
  /** An `item` is a bullet or a table row. Unlike a `paragraph`, it is never taken for an unmarked heading. */
  role: 'heading' | 'paragraph' | 'item';
  text: string;
  /** A heading is under the nearest earlier one with a lower level. */
  level?: number;
  page?: number;
  /** Bold from end to end. */
  bold?: boolean;
  /** No blank line or gap comes before it. */
  tight?: boolean;
  /** Set off as `== Prizes ==` or `[Prizes]`. */
  framed?: boolean;
  /** The sign before a list item. A table row has none. */
  bullet?: string;
  /** How far in it starts, in characters or thereabouts. */
  indent?: number;
}

export interface Contents {
  blocks: Block[];
  /** A title given outside the text, such as in front matter. */
  title?: string;
  losses: string[];
}

export function imageLosses(count: number): string[] {
  if (count <= 0) return [];
  return [count === 1 ? '1 image was left out.' : `${count} images were left out.`];
}

export function isRow(block: Block | undefined): boolean {
  return block?.role === 'item' && !block.bullet;
}

export function lengthOf(blocks: Block[]): number {
  return blocks.reduce((length, block) => length + block.text.length, 0);
}
