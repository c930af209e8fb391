// A faulty line seldom runs only in the failing test. More often it shares a function with such a line.
import type { LineSpectrum, SpectrumLine } from '../spectrum/line-spectrum.ts';
import { byFunction, isMessenger, mostOf } from './evidence.ts';
import type { Evidence } from './evidence.ts';

const DECLARES = /^(?:(?:pub |export |async )*(?:def|class|import|from|func|fn|function)\b|@|\W*$)/;

type Measured = SpectrumLine & { suspicion: number };

export function evidenceOfCoverage({ lines, passingTests, failingTests }: LineSpectrum): Evidence[] {
  const measures = lines.map((line) => ochiai(line, failingTests));
  const best = mostOf(measures, Number.MIN_VALUE);
  const measured = lines.map((line, index) => ({ ...line, suspicion: (measures[index] ?? 0) / best }));
  return [
    ...measured.flatMap((line): Evidence[] => {
      const why = whyBystander(line);
      const own: Evidence = [line, 'spectrum', line.suspicion, howOften(line, passingTests)];
      const alone: Evidence[] = line.runsOnLoad ? [[line, 'function', line.suspicion, '']] : [];
      return [own, ...alone, ...(why ? [[line, 'bystander', 1, why] satisfies Evidence] : [])];
    }),
    ...byFunction(measured).flatMap(evidenceWithin),
  ];
}

/** Every test loads a constant, so it is measured by the lines that use it. */
function ochiai({ failing, passing, passingOfUse, functionName }: SpectrumLine, failingTests: number): number {
  const others = functionName ? passing : (passingOfUse ?? passing);
  const [ran, of] = [Math.max(1, failing), Math.max(1, failingTests)];
  return ran / Math.sqrt(of * (ran + others));
}

function howOften({ outcome, passing, isUsed }: SpectrumLine, passingTests: number): string {
  if (isUsed) return 'defines a name that the failing run uses';
  const what = !outcome ? 'runs' : outcome.startsWith('branch') ? `takes ${outcome}` : `its condition is ${outcome}`;
  return `${what} in the failing run and in ${passing} of ${passingTests} passing tests`;
}

function whyBystander(line: SpectrumLine): string | null {
  if (line.runsOnLoad && !line.isUsed) return 'but it runs only on load';
  if (line.ranEarlier) return 'but it ran only for assertions that passed';
  if (line.mayWordFailure) return 'but it may only word the failure';
  if (isMessenger(line)) return 'but it only reports the error';
  return DECLARES.test(line.quote) ? 'but it only declares something' : null;
}

function evidenceWithin(lines: Measured[]): Evidence[] {
  const rarest = lines.reduce((a, b) => (b.suspicion > a.suspicion ? b : a));
  const near = `shares its function with line ${rarest.line}, which ${rarest.passing} of the passing tests run that way`;
  return lines.map((line) => [line, 'function', rarest.suspicion, line.suspicion < rarest.suspicion ? near : '']);
}
