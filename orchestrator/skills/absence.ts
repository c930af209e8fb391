// "Gets no discount", "the discount is missing" and "the discount is not applied" say the same.

const NOT = String.raw`(?:not|never|no longer|cannot|\w+n['’]t)`;
const HAS = String.raw`(?:gets?|getting|got|ha(?:s|ve|d)|receiv(?:es?|ed|ing)|see[s]?|shows?)`;
const GIVEN = String.raw`(?:appl(?:y|ied|ies)|given|granted|added|included|shown|displayed|sent|offered|there|appears?|arrives?)`;
const LOST = String.raw`(?:missing|absent|omitted|skipped|ignored|left out|gone|lost|dropped|disappear\w*|vanish\w*)`;
const LACKS = String.raw`(?:no(?! longer)|without|lack(?:s|ed|ing)?|miss(?:es|ing)?(?: out on)?|los(?:es?|t|ing))`;
const BREAK = String.raw`(?:for|on|in|at|of|to|from|with|by|under|over|after|before|when|while|if|and|or|but|so|because|although|though|that|which|any ?more)`;

/** What follows, up to the end of its phrase. */
const OBJECT = String.raw`(?<what>(?: (?!${BREAK}\b)[\p{L}\p{M}\d-]+){1,6})`;
const SUBJECT = String.raw`^(?<what>.{1,200}?) `;
const patterns = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, 'giu'));

const ABSENT = patterns(
  String.raw`\b${LACKS}${OBJECT}`,
  String.raw`\b${NOT} (?:${HAS}|${GIVEN}|gives?)${OBJECT}`,
  String.raw`${SUBJECT}(?<!${NOT} )${LOST}(?= ${BREAK}\b|$)`,
  String.raw`${SUBJECT}${NOT} (?:being |get |getting )?${GIVEN}(?= ${BREAK}\b|$)`,
);
const PRESENT = patterns(String.raw`\b${HAS}${OBJECT}`, String.raw`${SUBJECT}(?:is|are|was|were) ${GIVEN}\b`);
const DENIES_OR_WISHES = new RegExp(String.raw`\b(?:${NOT}|${LACKS}|${LOST}|should|must|ought|expect\w*|only)\b`, 'i');
const BETWEEN_PHRASES = new RegExp(String.raw`\b(?:${BREAK}|the|an?)\b`, 'i');

const phrasesIn = (clause: string, forms: RegExp[]): string[] =>
  forms.flatMap((form) =>
    [...clause.matchAll(form)].flatMap(({ groups }) => groups?.what?.split(BETWEEN_PHRASES) ?? []),
  );

/** The phrases for what a clause says is not there. */
export const absentIn = (clause: string): string[] => phrasesIn(clause, ABSENT);

/** The phrases for what a clause plainly says is there. */
export const presentIn = (clause: string): string[] =>
  DENIES_OR_WISHES.test(clause) ? [] : phrasesIn(clause, PRESENT);

/** Whether some phrase of each names one thing. A "discount" may be the "bulk discount", and a "loyalty discount" is not. */
export const nameOneThing = (some: string[][], others: string[][]): boolean =>
  some.some((one) => others.some((other) => isPartOf(one, other) || isPartOf(other, one)));

/** With more than one word added, a phrase is about something else. */
const isPartOf = (part: string[], whole: string[]): boolean =>
  whole.length <= part.length + 1 && part.every((term) => whole.includes(term));
