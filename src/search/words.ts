import { stem } from 'porter2';
import { fold } from '../text/clean.ts';
import { FUNCTION_WORDS, PLAIN_FORMS, SHADING_WORDS } from './english.ts';
import { rememberByWord } from './remember.ts';

export type Role = 'function' | 'shading' | 'content';

export interface Word {
  text: string;
  stem: string;
  role: Role;
}

// Folding has already turned ″ into two primes.
const INCH_MARK = /(\d)\s?(?:["”“]|['’′]{2}|(?:inches|inch|ins)\b|in\b(?! (?:the|a|an|my|one|each)\b))/g;
const APOSTROPHE = /['’‘`ʼ′]/g;
/** Letters and digits part, so that `MA4` and `ma 4` are alike. */
const WORD = /\p{L}+|\p{N}+(?:\.\p{N}+)?/gu;

/** Most vocabulary and many questions, which need none of the slower steps. */
const PLAIN_WORDS = /^[a-z]+(?: [a-z]+)*$/;

export function spellingsIn(text: string): string[] {
  if (PLAIN_WORDS.test(text)) return text.split(' ');
  return (
    fold(text)
      .replace(/#(?= ?of\b)/g, 'number')
      .replace(INCH_MARK, '$1 inch ')
      .replace(APOSTROPHE, '')
      .match(WORD) ?? []
  );
}

export function readWord(spelling: string): Word {
  const text = PLAIN_FORMS.get(spelling) ?? spelling;
  if (FUNCTION_WORDS.has(text)) return { text: spelling, stem: text, role: 'function' };
  // "Cans" must not meet "can".
  const root = stem(text);
  return {
    text: spelling,
    stem: FUNCTION_WORDS.has(root) ? text : root,
    role: SHADING_WORDS.has(text) ? 'shading' : 'content',
  };
}

/** For the words of questions. Indexing reads each word once, and would only crowd those out. */
export const wordOf = rememberByWord(readWord);

/** What two spellings of one name share. A name of symbols alone is its own key. */
export function nameKey(name: string): string {
  return spellingsIn(name).join(' ') || name.trim();
}
