import type { Location } from '../contracts/common.ts';
import type { Suspect } from '../contracts/evidence.ts';
import type { Citation, Mutant } from '../contracts/theory.ts';
import { isMessenger, WEIGHTS } from './evidence/evidence.ts';
import type { Kind } from './evidence/evidence.ts';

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

const MOST_REASONS = 4;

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
      .map((entry) => ({ ...entry, score: rounded(Math.max(0, this.scoreOf(entry.file, entry.line))) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ evidence, ...suspect }) => ({
        ...suspect,
        reasons: reasonsOf(evidence),
        strengths: Object.fromEntries([...evidence].map(([kind, { strength }]) => [kind, rounded(strength)])),
      }));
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

  /** The stack of an error that nobody raised on purpose. A crash may also keep the coverage from counting the calls that it cut short. */
  addCrash(frames: Citation[]): void {
    const [innermost, ...callers] = frames;
    if (!innermost || isMessenger(innermost)) return;
    this.add(innermost, 'crash', 1, 'crashes, and raises no error on purpose');
    for (const frame of callers)
      if (!this.entries.get(`${frame.file}:${frame.line}`)?.evidence.has('spectrum')) this.add(frame, 'crash', 1, '');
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
  const reasons = [...evidence]
    .filter(([kind, { reason }]) => reason && !implied.includes(kind))
    .sort(([a, x], [b, y]) => WEIGHTS[b] * y.strength - WEIGHTS[a] * x.strength)
    // What the coverage shows, and what speaks against the line, is always said.
    .filter(([kind], index) => index < MOST_REASONS || kind === 'spectrum' || WEIGHTS[kind] < 0);
  return reasons.map(([, { reason }]) => reason);
}
