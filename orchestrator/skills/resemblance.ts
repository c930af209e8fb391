import type { Skill } from '../contracts/skill.ts';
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

export interface Resemblance {
  /** How much of the report the skill explains, times how much of the skill the report covers. */
  score: number;
  /** Whether the report uses a word of the skill's title or area, or two of its concepts. */
  sameSubject: boolean;
  reason: string;
  /** Why the report may be of another bug, whatever the score. */
  doubts: string[];
}

/** Compares a new report with what a skill's title, report, cause and failure say. */
export function compareWords(skill: Skill, report: Reading): Resemblance {
  const { failure, locations, commands } = skill;
  const title = read(skill.title);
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
      (term) => whole.terms.has(term) && !whole.negated.has(term),
    ),
  }).flatMap(([doubt, terms]) => (terms.length > 0 ? [`${doubt}: ${terms.join(', ')}.`] : []));
  // A reason is stored with the new run, so it names no word that only the skill's report has.
  return isTold || mainSymptoms.length === 0 ? doubts : [...doubts, 'The report lacks the known symptom.'];
}
