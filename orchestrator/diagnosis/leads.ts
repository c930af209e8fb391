import path from 'node:path';
import { unwrapLogs } from '../checks/failure/log-records.ts';
import { isLibrary } from '../checks/failure/stack-trace.ts';
import type { CheckFiles } from '../checks/files/check-files.ts';
import { isProgramText } from '../checks/files/names.ts';
import type { EvidencePacket, Suspect, TopFrame } from '../contracts/evidence.ts';
import { redact } from '../text/redact.ts';
import { Text } from '../text/text.ts';
import { spelledAsIn, wordsOf } from '../text/words.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { commitsAt, MOST_COMMITS, recentCommits } from './frames/commits.ts';
import { reportedFrames } from './frames/frames.ts';
import type { PlacedFrame } from './frames/place.ts';

const GENERATED = /(^|\/)(node_modules|vendor|dist|build)\/|\.min\.|\.d\.ts$/;
const MOST_WORDS = 60;
const MOST_FILES = 40;
const MOST_LEADS = 10;
const LEADS_A_FILE = 3;
const LINES_AROUND = 3;

export const isCodeFile = (file: string): boolean =>
  (isProgramText(file) || file.endsWith('.sql')) && !GENERATED.test(file);

/** Reads the repository for what the report points at: its stack frames, its words, and what changed there lately. */
export async function gatherPacket(
  workspace: Pick<Workspace, 'store' | 'project'>,
  base: string,
  report: string,
  checks: CheckFiles,
): Promise<EvidencePacket> {
  const { store, project } = workspace;
  const files = await store.files(base);
  const isProduct = (file: string) => isCodeFile(file) && !checks.has(file);
  const { traces, said } = unwrapLogs(report);
  const frames = await reportedFrames(
    { store, project, base, files, isProduct, texts: (wanted) => store.texts(base, wanted) },
    traces,
  );
  const words = wordsOf(withoutPlaces(said.slice(0, 100_000), frames.length > 0).slice(0, 20_000))
    .filter((word) => word.length > 2)
    .slice(0, MOST_WORDS);
  const code = files.filter(isProduct);

  const holders = await filesHolding(workspace, base, words, new Set(code));
  const weight = (word: string) => Math.log(1 + code.length / (holders.get(word)?.size ?? Infinity));
  const inProject = (file: string) => (file.startsWith(project.folder) ? 1 : 0.5);
  const fileScore = (file: string) => {
    const inPath = wordsOf(file);
    return (
      inProject(file) *
      words.reduce(
        (sum, word) => sum + weight(word) * (Number(holders.get(word)?.has(file) ?? 0) + Number(inPath.includes(word))),
        0,
      )
    );
  };
  const best = [...new Set([...holders.values()].flatMap((set) => [...set]))]
    .map((file) => ({ file, score: fileScore(file) }))
    .sort((a, b) => b.score - a.score || a.file.localeCompare(b.file))
    .slice(0, MOST_FILES);

  const ownFrames = frames.filter(({ file }) => !checks.has(file));
  const texts = await store.texts(
    base,
    [...best, ...ownFrames].map(({ file }) => file),
  );
  const textOf = (file: string) => new Text(file, texts.get(file) ?? '');
  const byWords = best.flatMap(({ file, score }) => linesWithWords(textOf(file), words, weight, score / 4));
  const top = Math.max(...byWords.map(({ score }) => score));
  const leads = [
    ...ownFrames.slice(0, 4).map((frame, depth) => frameLead(textOf(frame.file), frame, depth)),
    ...byWords
      .map((lead) => ({ ...lead, score: Number((lead.score / top).toFixed(3)) }))
      .sort((a, b) => b.score - a.score),
  ]
    .filter(
      (lead, index, all) =>
        lead.quote && all.findIndex(({ file, line }) => file === lead.file && line === lead.line) === index,
    )
    .slice(0, MOST_LEADS)
    .map((lead) => ({ ...lead, quote: redact(lead.quote) }));

  const [frame] = ownFrames;
  if (frame) {
    const text = textOf(frame.file);
    return { frames, topFrame: withCode(frame, text), leads, recentChanges: await commitsAt(store, base, text, frame) };
  }
  const paths = leads.length > 0 ? [...new Set(leads.map(({ file }) => file))] : [project.folder || '.'];
  const log = await recentCommits(store, [`-${MOST_COMMITS}`, '--name-only', '--no-renames', base, '--', ...paths]);
  return {
    frames,
    leads,
    recentChanges: log.map(({ commit, files: changed }) => ({ ...commit, files: changed.slice(0, 20) })),
  };
}

/** A library's frames, and the paths of frames that were found, would lead to whatever shares their names. */
function withoutPlaces(text: string, areFound: boolean): string {
  const lines = text.split('\n').map((line) => {
    // A long line may be a whole trace.
    if (line.length > 250 || !/:\d|, line \d/.test(line)) return line;
    if (isLibrary(line)) return '';
    return areFound ? line.replace(/File ".*", line|\S+\.\w+:\d+/g, '') : line;
  });
  return lines.join('\n');
}

function withCode(frame: PlacedFrame, { text }: Text): TopFrame {
  const [given, shown] = [text.trimEnd().split('\n'), redact(text).trimEnd().split('\n')];
  // Hiding a secret of several lines moves the others.
  const rows =
    shown.length === given.length
      ? shown.map((each, at) => ({ line: at + 1, text: each }))
      : [{ line: frame.line, text: redact(given[frame.line - 1] ?? '') }];
  const near = rows.filter(({ line }) => Math.abs(line - frame.line) <= LINES_AROUND);
  return { ...frame, code: near.map((row) => ({ ...row, text: row.text.slice(0, 200).trimEnd() })) };
}

async function filesHolding(
  { store }: Pick<Workspace, 'store'>,
  base: string,
  words: string[],
  code: Set<string>,
): Promise<Map<string, Set<string>>> {
  const holders = new Map<string, Set<string>>();
  if (words.length === 0) return holders;
  // A stem such as "expiri" is found in "expiry" without its last letter.
  const byPrefix = new Map(words.map((word) => [word.replace(/(?<=...)i$/, ''), word]));
  const pattern = [...byPrefix.keys()].join('|');
  const extensions = [...new Set([...code].map((file) => `*${path.extname(file)}`))];
  const { stdout } = await store.tryGit(['grep', '-zoiIE', '-e', pattern, base, '--', ...extensions], {
    env: { GIT_LITERAL_PATHSPECS: '0' },
  });
  for (const row of new Set(stdout.toString().split('\n'))) {
    const [file = '', match = ''] = row.slice(base.length + 1).split('\0');
    const word = byPrefix.get(match.toLowerCase());
    if (word && code.has(file)) holders.set(word, (holders.get(word) ?? new Set<string>()).add(file));
  }
  return holders;
}

function linesWithWords(text: Text, words: string[], weight: (word: string) => number, fileScore: number): Suspect[] {
  const prefixes = words.map((word) => word.slice(0, 4));
  return text.text
    .split('\n')
    .flatMap((line, index) => {
      const lower = line.toLowerCase();
      if (
        line.length > 300 ||
        /^\s*(import |from |\/\/|\/?\*|#)/.test(line) ||
        !prefixes.some((prefix) => lower.includes(prefix))
      )
        return [];
      const shared = wordsOf(line).filter((word) => words.includes(word));
      const score = shared.reduce((sum, word) => sum + weight(word), fileScore);
      return shared.length > 0
        ? [{ ...text.cite(index + 1), score, reasons: [`has the report's words: ${spelledAsIn(line, shared)}`] }]
        : [];
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, LEADS_A_FILE);
}

const frameLead = (text: Text, { line, isGuess }: PlacedFrame, depth: number): Suspect => ({
  ...text.cite(line),
  score: 2 - depth / 4,
  reasons: [`${isGuess ? 'may be' : 'is'} ${depth === 0 ? 'the top frame of' : 'in'} the report's stack trace`],
});
