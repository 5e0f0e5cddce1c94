// Names as keys and words, as `src/pages/search/words.rs` makes them for the index.

/**
 * A name without case and word breaks.
 * @param {string} text
 */
export function normalised(text) {
  const kept = text.match(/[\p{Alphabetic}\p{N}]/gu) ?? [];
  return kept.map((character) => character.toLowerCase()).join("");
}

const WORD_BREAK =
  /[^\p{Alphabetic}\p{N}]+|(?<!\p{Uppercase})(?=\p{Uppercase})|(?=\p{Uppercase}\p{Lowercase})/u;

/**
 * The offsets in a name's key at which its words start.
 * @param {string} name
 */
export function wordStarts(name) {
  const starts = [];
  let offset = 0;
  for (const word of name.split(WORD_BREAK)) {
    const { length } = normalised(word);
    if (length) starts.push(offset);
    offset += length;
  }
  return starts;
}

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const UNSPACED = "\\u3040-\\u9fff";
const TEXT_WORD = new RegExp(`(?:(?![${UNSPACED}])[\\p{Alphabetic}\\p{N}])+|(?=\\p{Alphabetic}).`, "gu");

/**
 * The words of a text with their places. After one in camel case come its parts.
 * @param {string} text
 */
export function wordsOfText(text) {
  /** @type {{ key: string, start: number, end: number, isPart: boolean }[]} */
  const words = [];
  for (const { 0: written, index } of text.matchAll(TEXT_WORD)) {
    const key = written.toLowerCase();
    words.push({ key, start: index, end: index + written.length, isPart: false });
    const starts = key === written ? [] : wordStarts(written);
    for (const [at, start] of starts.length > 1 ? starts.entries() : []) {
      const end = starts[at + 1] ?? key.length;
      words.push({ key: key.slice(start, end), start: index + start, end: index + end, isPart: true });
    }
  }
  return words.filter(({ key }) => !/^[a-z\d]$/.test(key));
}
