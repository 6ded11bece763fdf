import { EMPHASIS } from './weights.ts';
import { spellingsIn } from './words.ts';

export interface Clause {
  spellings: string[];
  emphasis: number;
}

const BREAK = /[,;?!\n]|\.\s|\s(?=but\s)/i;
/** "…, not the large one", "no water between us, …" */
const RULES_OUT = /^(?:(?:and|but|im|i am) )?(?:not (?!enough|even)|no |never mind |forget |ignoring )/;
/** "I know that swimmers are obscured, but…" */
const CONCEDES = /^(?:i|we) (?:already )?(?:know|get|understand|realise|realize) /;

/** Splits a question where its emphasis can change: people set the scene, rule things out, and ask last. */
export function clausesIn(query: string): Clause[] {
  const parts = query
    .split(BREAK)
    .map(spellingsIn)
    .filter((spellings) => spellings.length > 0);
  return parts.map((spellings, at) => {
    if (parts.length === 1) return { spellings, emphasis: 1 };
    const text = spellings.join(' ');
    if (RULES_OUT.test(text) || CONCEDES.test(text)) return { spellings, emphasis: EMPHASIS.aside };
    return { spellings, emphasis: at === parts.length - 1 ? 1 : EMPHASIS.scene };
  });
}
