import { spellingsOf } from './spelling.js';

/** The products whose name has every word of the query. */
export function search(products, query) {
  const wanted = wordsOf(query).map((word) => spellingsOf(word));
  return products.filter(({ name }) => wanted.every((spellings) => wordsOf(name).some((word) => spellings.has(word))));
}

function wordsOf(text) {
  return text.toLowerCase().match(/[a-z]{1,20}/g) ?? [];
}
