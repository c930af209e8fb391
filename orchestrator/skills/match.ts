import type { Frame } from '../contracts/evidence.ts';
import type { Incident } from '../contracts/incident.ts';
import type { Skill, SkillScore } from '../contracts/skill.ts';
import { matchReport } from '../checks/failure/report-match.ts';
import { compareWords } from './resemblance.ts';
import { read } from './vocabulary.ts';
import type { Reading } from './vocabulary.ts';

const MATCH_SCORE = 0.55;
/** How far the best skill must be ahead of the next. */
const LEAD = 0.1;
/** The most that a skill scores when something speaks against it. */
const DOUBTED_SCORE = 0.4;
const SAME_ERROR = 0.5;
const SAME_PLACE = 0.25;
/** A frame with no function name is at the same place when its line has moved no more than this. */
const DRIFT = 10;

/** Scores each skill from 0 to 1, best first. When unsure, or when two skills fit alike, nothing matches. */
export function matchSkills(
  skills: Skill[],
  incident: Incident,
  frames: Frame[],
): { scores: SkillScore[]; match: Skill | null } {
  const reading = read(`${incident.title}\n${incident.report}`);
  const text = [incident.title, incident.report, incident.logs].join('\n');
  const scores = skills
    .map((skill) => scoreOf(skill, text, reading, frames))
    .sort((a, b) => b.score - a.score || (a.skill < b.skill ? -1 : 1));
  const [best, next] = scores;
  if (!best || best.score < MATCH_SCORE) return { scores, match: null };
  if (next && best.score - next.score < LEAD) {
    best.reasons.push(`It is too close to ${next.skill} to tell them apart.`);
    return { scores, match: null };
  }
  return { scores, match: skills.find(({ id }) => id === best.skill) ?? null };
}

function scoreOf(skill: Skill, text: string, reading: Reading, frames: Frame[]): SkillScore {
  const words = compareWords(skill, reading);
  const error = matchReport(text, skill.failure);
  const [frame] = frames;
  const samePlace = frame !== undefined && isKnownPlace(skill, frame);
  // An assertion's frames are in the test, so they say nothing of where the product throws.
  const placeIsKnown = skill.failure.kind === 'exception' && skill.failure.frames.length > 0;
  const elsewhere =
    frame !== undefined &&
    !samePlace &&
    (placeIsKnown || !frames.some(({ file }) => skill.locations.some((known) => known.file === file)));

  const against = [
    ...(error === 'differs' ? ['The report quotes another error.'] : []),
    ...(elsewhere ? [`The report's trace starts elsewhere, at ${frame.file}:${frame.line}.`] : []),
    // The same error, in the same place or about the same thing, outweighs how the symptom is worded.
    ...(error === 'matches' ? [] : words.doubts),
    ...(samePlace || words.sameSubject ? [] : ['The report names neither its place nor its subject.']),
  ];
  const reasons = [
    ...(error === 'matches' ? ['The report quotes the same error.'] : []),
    ...(samePlace ? [`The report's trace starts at the same place, in ${frame.file}.`] : []),
    words.reason,
    ...against,
  ];
  const total = words.score + (error === 'matches' ? SAME_ERROR : 0) + (samePlace ? SAME_PLACE : 0);
  const score = Math.min(total, 1) * (against.length > 0 ? DOUBTED_SCORE : 1);
  return { skill: skill.id, score: Math.round(score * 100) / 100, reasons };
}

function isKnownPlace({ failure, locations }: Skill, frame: Frame): boolean {
  const [thrower] = failure.frames;
  const method = (name: string) => name.split('.').at(-1);
  if (thrower?.file === frame.file && thrower.function && frame.function)
    return method(thrower.function) === method(frame.function);
  return [thrower, ...locations].some(
    (known) => known?.file === frame.file && Math.abs(known.line - frame.line) <= DRIFT,
  );
}
