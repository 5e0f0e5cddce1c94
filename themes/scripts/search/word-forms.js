// The forms of an English word, and slips of the keyboard.

/**
 * What a word may be the plural of, the likeliest first.
 * @param {string} word
 */
export function singularsOf(word) {
  if (!/^.+[^s]s$/.test(word)) return [];
  const singulars = [word.slice(0, -1)];
  if (word.endsWith("ies")) singulars.unshift(`${word.slice(0, -3)}y`);
  if (/(s|x|ch|sh)es$/.test(word)) singulars.push(word.slice(0, -2));
  return singulars;
}

/**
 * The start that a word shares with its other forms: `polic`, `autoscal`.
 * @param {string} word
 */
export function stemOfWord(word) {
  return word
    .replace(/(?<=..[^s])ies$|(?<=.[^su])s$/, "")
    .replace(/(?<=....)(ing|ed|ion|ment)$/, "")
    .replace(/(?<=...)[ey]$/, "");
}

/**
 * Whether one letter too many, too few, wrong or swapped turns `meant` into `typed`.
 * @param {string} typed
 * @param {string} meant
 */
export function isOneSlipFrom(typed, meant) {
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const hasSameRest = (/** @type {number} */ inTyped, /** @type {number} */ inMeant) =>
    typed.slice(at + inTyped) === meant.slice(at + inMeant);
  const isSwapped = typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && hasSameRest(2, 2);
  // Nearly any four letters are one wrong letter away from some word.
  const isLong = typed.length > 4;
  return isSwapped || hasSameRest(0, 1) || (isLong && (hasSameRest(1, 1) || hasSameRest(1, 0)));
}
