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
