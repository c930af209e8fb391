import type { Skill } from '../contracts/skill.ts';
import { nameOneThing } from './absence.ts';
import { isConcept, isSymptom, read } from './vocabulary.ts';
import type { Reading } from './vocabulary.ts';

/** A word from the skill's paths or command names the area, which every nearby bug shares. */
const AREA_WEIGHT = 0.5;
const CONCEPT_WEIGHT = 1.5;
/** A report's body also tells of what works, so its words count for less than the title's. */
const BODY_SHARE = 0.5;
/** A word that the skill lacks may be only a synonym, so it counts for less than one that it has. */
const UNEXPLAINED_SHARE = 0.7;
/** The weight that it takes to cover a title: a very short one needs more than itself, and a long one less. */
const TITLE_WEIGHT = { least: 3, most: 4.5 };
const MOST_TERMS_SHOWN = 8;

interface Resemblance {
  /** How much of the report the skill explains, times how much of the skill the report covers. */
  score: number;
  /** Whether the report uses a word of the skill's title or area, or two of its concepts. */
  sameSubject: boolean;
  reason: string;
  /** Why the report may be of another bug, whatever the score. */
  doubts: string[];
}

/** Compares a new report with what a skill's title, report, cause and failure say. */
export function compareWords(skill: Skill, given: Reading): Resemblance {
  const { failure, locations, commands } = skill;
  const title = read(skill.title);
  const report = wordedLike(title, given);
  const whole = read([skill.title, skill.report, skill.cause, failure.message, ...skill.tests].join('\n'));
  if (failure.kind === 'exception') whole.terms.add('crash');
  if (failure.kind === 'timeout') whole.terms.add('hang');
  const commandWords = commands.failing.split(/[\s'"]+(?:\.\/)?/);
  const paths = read(
    [...locations, ...failure.frames]
      .map(({ file }) => file)
      .filter((file) => !commandWords.some((word) => `/${file}`.endsWith(`/${word}`)))
      .join('\n'),
  );
  // A repro is often named after its bug, so the words that it shares with the title are more than the area.
  const area = new Set([...paths.terms, ...[...read(commands.failing).terms].filter((term) => !title.terms.has(term))]);

  // Nearly any bug can crash, so that says no more than the area does.
  const weightOf = (term: string) =>
    term === 'crash' ? AREA_WEIGHT : isConcept(term) ? CONCEPT_WEIGHT : area.has(term) ? AREA_WEIGHT : 1;
  const weigh = (terms: Iterable<string>) => [...terms].reduce((sum, term) => sum + weightOf(term), 0);
  const shared = [...report.terms].filter((term) => whole.terms.has(term) || area.has(term));
  const inTitle = weigh(shared.filter((term) => title.terms.has(term)));
  const evidence = inTitle + BODY_SHARE * (weigh(shared) - inTitle);
  const unexplained = UNEXPLAINED_SHARE * (weigh(report.terms) - weigh(shared));
  const explained = evidence === 0 ? 0 : evidence / (evidence + unexplained);
  const covered = Math.min(1, evidence / Math.max(TITLE_WEIGHT.least, Math.min(weigh(title.terms), TITLE_WEIGHT.most)));

  const listed = shared.length > 0 ? `: ${shared.slice(0, MOST_TERMS_SHOWN).join(', ')}` : '';
  const reason = `It explains ${shared.length} of the report's ${report.terms.size} terms${listed}.`;
  const named = shared.filter((term) => title.terms.has(term) || area.has(term));
  const sameSubject = named.length >= 2 || named.some((term) => !isConcept(term));
  return { score: explained * covered, sameSubject, reason, doubts: doubtsAbout(report, title, whole) };
}

/** Where both miss the same thing, it does not matter which of them says "missing". */
function wordedLike(title: Reading, report: Reading): Reading {
  if (!nameOneThing(title.absent, report.absent)) return report;
  const [terms, subjects] = [new Set(report.terms), new Map(report.subjects)];
  if (title.terms.has('missing')) terms.add('missing');
  else terms.delete('missing');
  subjects.delete('missing');
  return { ...report, terms, subjects };
}

/** Where the skill's title misses something: the terms by which the report misses another thing, has it, or misses it elsewhere. */
function otherwiseThanAbsent(report: Reading, title: Reading, whole: Reading): string[] {
  if (title.absent.length === 0) return [];
  if (nameOneThing(title.absent, report.absent)) {
    const where = [...title.terms].filter((term) => !isConcept(term) && !title.absent.flat().includes(term));
    const isElsewhere = where.length > 0 && !where.some((term) => report.terms.has(term));
    return isElsewhere ? [...report.terms].filter((term) => !whole.terms.has(term)) : [];
  }
  if (nameOneThing(whole.absent, report.absent)) return [];
  // A report may tell in passing of what else is not there, such as "no log line".
  const others = report.absent.filter(
    (thing) => report.terms.has('missing') || thing.some((term) => title.terms.has(term)),
  );
  return [...others, ...report.present.filter((thing) => nameOneThing(title.absent, [thing]))].flat();
}

function doubtsAbout(report: Reading, title: Reading, whole: Reading): string[] {
  const fits = (symptom: string) => {
    const subjects = [...(report.subjects.get(symptom) ?? [])];
    if (subjects.length === 0) return whole.terms.has(symptom);
    // "Charged twice" is not "sold twice", though the skill's report may speak of charges too.
    const subject = subjects.find((term) => whole.terms.has(term)) ?? '';
    return whole.terms.has(symptom) && (title.terms.has(subject) || whole.subjects.get(symptom)?.has(subject));
  };
  const symptoms = [...report.terms].filter(isSymptom);
  const mainSymptoms = [...title.terms].filter(isSymptom);
  const circumstances = [...report.terms].filter(
    (term) => isConcept(term) && !isSymptom(term) && whole.terms.has(term),
  );
  // Two shared circumstances tell a bug as well as its symptom does.
  const isTold = circumstances.length >= 2 || mainSymptoms.some((symptom) => report.terms.has(symptom));
  const doubts = Object.entries({
    'The report has another symptom': symptoms.filter((symptom) => !fits(symptom)),
    'The report denies what the skill states': [...report.negated].filter(
      (term) => whole.terms.has(term) && !whole.negated.has(term) && !whole.absent.flat().includes(term),
    ),
    'The report does not miss what the skill misses': otherwiseThanAbsent(report, title, whole),
    'The report has another number of': [...report.counts].flatMap(([thing, counts]) =>
      title.counts.has(thing) && ![...counts].some((count) => title.counts.get(thing)?.has(count)) ? thing : [],
    ),
  }).flatMap(([doubt, terms]) => (terms.length > 0 ? [`${doubt}: ${terms.join(', ')}.`] : []));
  // A reason is stored with the new run, so it names no word that only the skill's report has.
  return isTold || mainSymptoms.length === 0 ? doubts : [...doubts, 'The report lacks the known symptom.'];
}
