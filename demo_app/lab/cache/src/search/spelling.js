const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const remembered = new Map();

/** The word, and every word that is one typing mistake away from it. */
export function spellingsOf(word) {
  if (remembered.has(word)) return remembered.get(word);
  const spellings = slipsOf(word);
  remembered.set(word, spellings);
  return spellings;
}

function slipsOf(word) {
  const slips = new Set([word]);
  for (let at = 0; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    slips.add(head + tail.slice(1));
    for (const letter of LETTERS) slips.add(head + letter + tail).add(head + letter + tail.slice(1));
  }
  return slips;
}
