import type { Location } from '../contracts/common.ts';
import type { Suspect } from '../contracts/evidence.ts';
import type { Citation, Mutant } from '../contracts/theory.ts';
import { spelledAsIn, wordsOf } from '../text/words.ts';
import type { LineSpectrum } from './spectrum/line-spectrum.ts';

/** What each kind of evidence adds to a line's score at full strength. Docs/EVALUATION.md says how they are checked. */
const WEIGHTS = {
  spectrum: 1,
  words: 0.55,
  frame: 0.3,
  culprit: 0.6,
  revert: 0.7,
  grounded: 1,
  fixes: 0.4,
  passes: 0.25,
  bears: 0.35,
  nearer: 0.4,
  telemetry: 1,
  lead: 0.4,
};
type Kind = keyof typeof WEIGHTS;

export interface Spectrum extends LineSpectrum {
  lines: (LineSpectrum['lines'][number] & { runsOnLoad?: boolean })[];
}

/** A trial's result. `nearness` is how much of the way to passing a failing edit went. */
export type Tried = Mutant & { nearness?: number };

interface Entry extends Citation {
  evidence: Map<Kind, { strength: number; reason: string }>;
}

const RESULTS = {
  fixes: 'makes the repro pass and keeps the tests passing',
  passes: 'makes the repro pass',
  changes: 'changes how the repro fails',
};

/** A line that raises an error on purpose is in the stack and in the report, and is seldom the fault. */
const isMessenger = ({ quote }: Citation): boolean => /^(throw|raise) |\bnew \w*Error\(/.test(quote);

/** Collects evidence by line. Of each kind, a line keeps its strongest. */
export class Ranking {
  private readonly entries = new Map<string, Entry>();

  add({ file, line, quote }: Citation, kind: Kind, strength: number, reason: string): void {
    const entry: Entry = this.entries.get(`${file}:${line}`) ?? { file, line, quote, evidence: new Map() };
    this.entries.set(`${file}:${line}`, entry);
    if (strength > (entry.evidence.get(kind)?.strength ?? 0)) entry.evidence.set(kind, { strength, reason });
  }

  scoreOf = (file: string, line: number): number =>
    [...(this.entries.get(`${file}:${line}`)?.evidence ?? [])].reduce(
      (sum, [kind, { strength }]) => sum + WEIGHTS[kind] * strength,
      0,
    );

  top(count: number): Suspect[] {
    const rounded = (value: number) => Number(value.toFixed(3));
    // Of equals, the line that ran later stands nearer to the failure.
    return [...this.entries.values()]
      .reverse()
      .map((entry) => ({ ...entry, score: rounded(this.scoreOf(entry.file, entry.line)) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ evidence, ...suspect }) => ({
        ...suspect,
        reasons: reasonsOf(evidence),
        strengths: Object.fromEntries([...evidence].map(([kind, { strength }]) => [kind, rounded(strength)])),
      }));
  }

  /** Ochiai's measure for each statement and each outcome of a condition. */
  addSpectrum({ lines, passingTests }: Spectrum): void {
    for (const { passing, outcome, ...place } of lines) {
      const what = !outcome
        ? 'runs'
        : outcome.startsWith('branch')
          ? `takes ${outcome}`
          : `its condition is ${outcome}`;
      const reason = `${what} in the failing run and in ${passing} of ${passingTests} passing tests`;
      this.add(place, 'spectrum', 1 / Math.sqrt(1 + passing), reason);
    }
  }

  /** The words that a line or its function's name shares with `text`. Rarer words count for more. */
  addWords({ lines }: Spectrum, text: string): void {
    const wanted = new Set(wordsOf(text));
    const shared = (words: string) => wordsOf(words).filter((word) => wanted.has(word));
    const worded = lines.map((place) => {
      const own = shared(place.quote);
      return { place, own, around: shared(place.functionName).filter((word) => !own.includes(word)) };
    });
    const uses = new Map<string, number>();
    for (const word of worded.flatMap(({ own, around }) => [...own, ...around]))
      uses.set(word, (uses.get(word) ?? 0) + 1);
    const weight = (words: string[]) =>
      words.reduce((sum, word) => sum + Math.log(1 + lines.length / (uses.get(word) ?? 1)), 0);
    const scores = worded.map(({ own, around }) => weight(own) + weight(around) / 2);
    const best = scores.reduce((most, score) => Math.max(most, score), 1);

    for (const [index, { place, own, around }] of worded.entries()) {
      const words = spelledAsIn(`${place.quote} ${place.functionName}`, [...own, ...around]);
      const strength = ((place.runsOnLoad || isMessenger(place) ? 0.3 : 1) * (scores[index] ?? 0)) / best;
      this.add(place, 'words', strength, `shares words with the report or the repro: ${words}`);
    }
  }

  /** Innermost first. */
  addFrames(frames: Citation[]): void {
    for (const [depth, frame] of frames.entries())
      this.add(
        frame,
        'frame',
        (isMessenger(frame) ? 0.3 : 1) / (1 + depth),
        depth === 0 ? 'is where the error is thrown' : "is on the error's stack",
      );
  }

  /** Marks lines that have other evidence. A large commit says little about each of its lines. */
  addCulprit(lines: Location[]): void {
    for (const entry of this.known(lines)) this.add(entry, 'culprit', 1, 'was changed by the culprit commit');
  }

  /** The lines of a minimal revert that ran. Each of a few says more than each of many. */
  addRevert(lines: Location[], change: string): void {
    const known = this.known(lines);
    for (const entry of known)
      this.add(entry, 'revert', (1 + 1 / Math.sqrt(known.length)) / 2, `"${change}" ${RESULTS.passes}`);
  }

  private known = (lines: Location[]): Entry[] =>
    lines.flatMap(({ file, line }) => this.entries.get(`${file}:${line}`) ?? []);

  addTrials(tried: Tried[]): void {
    for (const { operator, effect, change, citations, ground, nearness = 0 } of tried) {
      const reason = `"${change}" ${RESULTS[effect]}`;
      // A wrong name breaks the line in some way or other, which shows no more than that the line matters.
      const isTelling = effect !== 'changes' && (ground !== undefined || !/^other-(variable|member)$/.test(operator));
      for (const [index, citation] of citations.entries()) {
        if (operator === 'revert' || isMessenger(citation)) continue;
        const strength = index === 0 ? 1 : 0.5;
        this.add(citation, 'bears', strength, reason);
        if (isTelling) this.add(citation, 'passes', strength, reason);
        if (isTelling && effect === 'fixes') this.add(citation, 'fixes', strength, reason);
        if (ground && effect === 'fixes')
          this.add(citation, 'grounded', strength, `the code speaks for that edit: ${ground}`);
        this.add(citation, 'nearer', strength * nearness, `"${change}" brings the result nearer to the expected one`);
      }
    }
  }
}

/** Strongest first. Of the kinds that one trial can give, the best speaks for the rest. */
function reasonsOf(evidence: Entry['evidence']): string[] {
  const implied = evidence.has('fixes')
    ? ['passes', 'bears']
    : evidence.has('passes') || evidence.has('nearer')
      ? ['bears']
      : [];
  return [...evidence]
    .filter(([kind]) => !implied.includes(kind))
    .sort(([a, x], [b, y]) => WEIGHTS[b] * y.strength - WEIGHTS[a] * x.strength)
    .map(([, { reason }]) => reason);
}
