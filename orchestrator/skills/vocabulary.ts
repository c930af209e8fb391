import { wordsOf } from '../text/words.ts';
import { absentIn, presentIn } from './absence.ts';

// Ways of saying what went wrong. Two reports with no symptom in common are of two bugs.
const SYMPTOMS = {
  crash:
    /crash\w*|throws?|throwing|threw|thrown|exception|\w+(?<!assertion)error|(?:http )?5(?:0\d|xx)s?|(?:internal )?server errors?|error page|dies|died|blows? up|blew up|panic\w*|(?:goes|went) down/,
  slow: /slow\w*|sluggish|laggy|latency|(?:takes?|took|taking) (?:ages|too long|\w+ (?:seconds|minutes))/,
  hang: /hangs?|hanging|hung|stuck|freez\w+|frozen?|stall(?:s|ed)?|deadlock\w*|tim(?:es?|ed|ing) out|never (?:finish|return|end|complete|respond|resolve)\w*/,
  duplicate: /twice|doubl(?:e[ds]?|ing)|duplicat\w+|repeat(?:s|ed)?|two times|more than once/,
  missing:
    /missing|absent|omitted|lack(?:s|ed|ing)?|los[et]s?|losing|gone|vanish\w*|disappear\w*|dropped|drops(?! (?:below|to))|forg[eo]t\w*|wiped|emptied/,
  excess:
    /more (?:\w+ ){0,3}than|too (?:many|much|high)|exceed\w*|negative|below zero|minus \w+|(?<![\w-])-\d+|excess\w*/,
  denied:
    /40[13]s?|unauthori[sz]ed|unauthenticated|forbidden|denied|(?:log|logs|logged|logging|sign|signs|signed|signing|kick|kicks|kicked) (?:\w+ )?out|(?:log|sign) in again/,
  leak: /leak\w*|out of memory/,
};

// These say nothing until it is known what was doubled, lost or in excess.
const NEEDS_SUBJECT = new Set(['duplicate', 'missing', 'excess']);

// Ways of saying when, and to what.
const CIRCUMSTANCES = {
  concurrent:
    /concurren\w+|simultaneous\w*|parallel|race(?: condition)?s?|racing|at once|together|(?:at )?the same (?:time|moment|instant|second)/,
  idle: /idle|idling|inactiv\w+|unattended/,
  expired: /expir\w+|stale|outdated|out of date/,
  empty: /null|nil|undefined|empty|blank/,
  login: /log-?in|sign-?in|(?:log|logs|logged|logging|sign|signs|signed|signing) in/,
  wrong: /wrong\w*|incorrect\w*/,
};

// The stemmer does not know irregular verbs.
const PRESENT = new Map(
  `bought:buy sold:sell paid:pay sent:send wrote:write written:write ran:run built:build shown:show kept:keep held:hold
  spent:spend chose:choose chosen:choose found:find left:leave began:begin`
    .split(/\s+/)
    .map((pair) => [pair.replace(/:.*/, ''), pair.replace(/.*:/, '')]),
);

// What any report may say.
const FILLER = new Set(
  wordsOf(`
    bug issue problem error fail failure broken break happen seem look see saw seen show appear say said tell told report
    user customer people person somebody someone anyone everyone everybody thing stuff time today yesterday morning week
    day hour minute moment two three four five several couple lot bit first second last next go goes went come came make
    made take took give gave put use try tried want need keep work start end turn like help thank hi hello urgent prod
    production app fine right back actually away long old place page`),
);

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);
const SMALL_NUMBER = /(?<![\w.,:#$€£-])(?:1?\d|20)(?= \p{L})/gu;
const COUNTED = new RegExp(String.raw`\b(\d+|${NUMBERS.join('|')}) (?:or more )?(\p{L}+)`, 'giu');

const CONCEPTS = Object.entries({ ...SYMPTOMS, ...CIRCUMSTANCES });
const PHRASES = CONCEPTS.map(([name, { source }]) => `(?<${name}>${source})`).join('|');
const TOKEN = new RegExp(
  String.raw`(?<!\w)(?:${PHRASES})(?!\w)|(?<not>\b(?:not|never|cannot|no longer|without)\b|n['’]t\b)(?! work)|[\p{L}\p{M}]+`,
  'giu',
);
const OVER = /\bover-?(?!all|view|lap|rid|writ|wrot|flow|night|head|lay|look|due|ly)([a-z]{3,})/gi;

/** What a text says, in terms that do not depend on its wording: concepts by name, and other words stemmed. */
export interface Reading {
  terms: Set<string>;
  /** The terms that come right after a "not". */
  negated: Set<string>;
  /** For each symptom that needs a subject, the words before and after it. */
  subjects: Map<string, Set<string>>;
  /** The terms of each thing that is said not to be there, and of each that is said to be. */
  absent: string[][];
  present: string[][];
  /** How many of each thing, as in "ten items". */
  counts: Map<string, Set<string>>;
}

export const isSymptom = (term: string): boolean => Object.hasOwn(SYMPTOMS, term);
export const isConcept = (term: string): boolean => isSymptom(term) || Object.hasOwn(CIRCUMSTANCES, term);

export function read(text: string): Reading {
  const reading: Reading = {
    terms: new Set(),
    negated: new Set(),
    subjects: new Map(),
    absent: [],
    present: [],
    counts: new Map(),
  };
  const spelled = text.replace(SMALL_NUMBER, (digits) => NUMBERS[Number(digits)] ?? digits);
  // "Oversold" is "too many sold", in a clause of its own.
  for (const clause of spelled.replace(OVER, '; excess $1;').split(/[.,;:!?](?:\s|$)|\n/)) {
    const terms = termsIn(clause);
    reading.absent.push(...thingsIn(absentIn(clause)));
    reading.present.push(...thingsIn(presentIn(clause)));
    for (const [, count = '', noun = ''] of clause.matchAll(COUNTED))
      for (const term of termsIn(noun))
        reading.counts.set(term, (reading.counts.get(term) ?? new Set()).add(count.toLowerCase()));
    for (const [index, term] of terms.entries()) {
      if (term === 'not') continue;
      reading.terms.add(term);
      if (terms[index - 1] === 'not') reading.negated.add(term);
      if (!NEEDS_SUBJECT.has(term)) continue;
      const subjects = reading.subjects.get(term) ?? new Set();
      for (const next of [terms[index - 1], terms[index + 1]])
        if (next && next !== 'not' && !isConcept(next)) subjects.add(next);
      reading.subjects.set(term, subjects);
    }
  }
  return reading;
}

const termsIn = (text: string): string[] => [...text.matchAll(TOKEN)].flatMap(termsOf);

const thingsIn = (phrases: string[]): string[][] =>
  phrases
    .map((phrase) => termsIn(phrase).filter((term) => term !== 'not' && !isConcept(term)))
    .filter((terms) => terms.length > 0);

function termsOf({ 0: token, groups = {} }: RegExpExecArray): string[] {
  if (groups.not) return ['not'];
  const concept = CONCEPTS.find(([name]) => groups[name])?.[0];
  const enclosed = /^more (.*) than$/i.exec(token)?.[1] ?? '';
  const words = wordsOf(concept ? enclosed : (PRESENT.get(token.toLowerCase()) ?? token));
  return [...(concept ? [concept] : []), ...words.filter((word) => !FILLER.has(word) && !isConcept(word))];
}
