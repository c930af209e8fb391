// What the report and the failing tests speak of, as the code spells it.
import { spelledAsIn, wordsOf } from '../../text/words.ts';
import type { SpectrumLine } from '../spectrum/line-spectrum.ts';
import { byFunction, mostOf } from './evidence.ts';
import type { Evidence } from './evidence.ts';

export interface Wording {
  /** What is said of the bug: the report, and the names of the failing tests. */
  said: string;
  /** The code of the failing assertions, and their message. */
  code: string;
  testFiles: string[];
}

export function evidenceOfWords(lines: SpectrumLine[], { said, code, testFiles }: Wording): Evidence[] {
  const all = `${said}\n${code}`;
  // A function's name speaks for all of its lines, and no more for the one that declares it.
  const inLine = sharing(lines, all, (line) => line.quote.replace(nameOf(line), ''));
  const inTitle = sharing(lines, `${said}\n${testFiles.join('\n')}`, ({ file }) => file.replace(/\.\w+$/, ''));
  const ofBug = sharing(lines, said, ({ quote, functionName }) => `${quote} ${functionName}`);
  const named = new Set(all.match(/[\w$]{3,}/g));
  return [
    ...lines.flatMap((line): Evidence[] => {
      const [own, ofFile, name] = [inLine(line), inTitle(line), nameOf(line)];
      return [
        [line, 'words', own.strength, `shares words with the report or the repro: ${own.words()}`],
        [line, 'file', ofFile.strength, `is in a file that is named for ${ofFile.words()}`],
        [
          line,
          'called',
          Number(named.has(name) && !line.runsOnLoad),
          `is in ${name}, which the repro or the report names`,
        ],
      ];
    }),
    ...byFunction(lines).flatMap((own) => {
      const best = own.map(ofBug).reduce((a, b) => (b.strength > a.strength ? b : a));
      const reason = `is in a function that speaks of ${best.words()}`;
      return own.map((line): Evidence => [line, 'topic', best.strength, reason]);
    }),
  ];
}

const nameOf = ({ functionName }: SpectrumLine): string => functionName.split(/[.:]/).at(-1) ?? '';

/** How much a part of each line shares with `text`, against the line that shares most. Rarer words count for more. */
function sharing(lines: SpectrumLine[], text: string, partOf: (line: SpectrumLine) => string) {
  const wanted = new Set(wordsOf(text));
  const shared = new Map(
    [...new Set(lines.map(partOf))].map((part) => [part, wordsOf(part).filter((word) => wanted.has(word))]),
  );
  const wordsIn = (line: SpectrumLine) => shared.get(partOf(line)) ?? [];
  const uses = new Map<string, number>();
  for (const word of lines.flatMap(wordsIn)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const scoreOf = (line: SpectrumLine) =>
    wordsIn(line).reduce((sum, word) => sum + Math.log(1 + lines.length / (uses.get(word) ?? 1)), 0);
  const best = mostOf(lines.map(scoreOf), 1);
  return (line: SpectrumLine) => ({
    strength: scoreOf(line) / best,
    words: () => (wordsIn(line).length > 0 ? spelledAsIn(partOf(line), wordsIn(line)) : ''),
  });
}
