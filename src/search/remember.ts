/** Far more words than players use, and under a megabyte for each function. */
const WORDS_REMEMBERED = 5000;

/** Remembers a pure function of one word. Starting afresh when full is cheaper on every hit than tracking use. */
export function rememberByWord<Result>(work: (word: string) => Result): (word: string) => Result {
  const results = new Map<string, Result>();
  return (word) => {
    let result = results.get(word);
    if (result !== undefined) return result;
    if (results.size === WORDS_REMEMBERED) results.clear();
    result = work(word);
    results.set(word, result);
    return result;
  };
}
