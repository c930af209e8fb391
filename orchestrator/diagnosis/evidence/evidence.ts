import type { Citation } from '../../contracts/theory.ts';
import type { SpectrumLine } from '../spectrum/line-spectrum.ts';

/** What each kind of evidence adds to a line's score at full strength. Docs/EVALUATION.md says how they are fitted. */
export const WEIGHTS = {
  spectrum: 0.7,
  function: 0.55,
  bystander: -0.35,
  words: 0.7,
  topic: 0.45,
  file: 0.35,
  called: 0.55,
  frame: 0.8,
  crash: 1.25,
  culprit: 0.9,
  revert: 1,
  grounded: 1.3,
  fixes: 0.45,
  passes: 0.25,
  bears: 0.6,
  nearer: 0.45,
  telemetry: 1.8,
  lead: 0.8,
};
export type Kind = keyof typeof WEIGHTS;

/** `strength` is from 0 to 1. The reason completes "This line …", and is empty where another says the same. */
export type Evidence = [place: Citation, kind: Kind, strength: number, reason: string];

/** A line that raises an error on purpose is in the stack and in the report, and is seldom the fault. */
export const isMessenger = ({ quote }: Citation): boolean =>
  /^(throw |raise |panic!?\()|\bnew \w*(Error|Exception)\(/.test(quote);

/** The lines of each function, from its top. What runs only on load belongs to none. */
export function byFunction<T extends SpectrumLine>(lines: T[]): T[][] {
  const functions = new Map<string, T[]>();
  for (const line of lines.filter(({ runsOnLoad }) => !runsOnLoad)) {
    const key = `${line.functionName} ${line.file}`;
    if (!functions.has(key)) functions.set(key, []);
    functions.get(key)?.push(line);
  }
  return [...functions.values()].map((own) => own.sort((a, b) => a.line - b.line));
}

export const mostOf = (values: number[], least = 0): number => values.reduce((a, b) => Math.max(a, b), least);
