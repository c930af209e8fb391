// A frame that names a file of the repository. Its line is that of the release, which may be older than the base.
import { Text } from '../../text/text.ts';
import { recentCommits } from './commits.ts';
import { fitOf, followed, likeliestLine } from './lines.ts';
import { guessIn } from './place.ts';
import type { Code, Place, Sought } from './place.ts';

const MOST_VERSIONS = 10;

export async function placeInSource(code: Code, text: Text, sought: Sought): Promise<Place> {
  const { line, clues } = sought;
  const fit = fitOf(text, line, clues);
  if (fit === 'wrong') {
    const why = `the trace says line ${line}, which does not fit the error at this commit`;
    const moved = await movedSince(code, text, sought);
    if (moved) return moved;
    const isStillBest = likeliestLine(text, clues).meant === 0 && fitOf(text, line, { name: clues.name }) !== 'wrong';
    if (!isStillBest) return guessIn(text, clues, why, line);
    return { file: text.file, line, isGuess: true, found: `A guess: ${why}. No other line fits better.` };
  }
  const found =
    fit === 'confirmed'
      ? 'The trace names this line, and its code fits the error.'
      : 'The trace names this line. That holds if the file has not changed since the release that failed.';
  return { file: text.file, line, isGuess: false, found };
}

/** Finds the last version of the file in which the line did fit, and follows the line from there. */
async function movedSince(code: Code, { file, text }: Text, { line, clues }: Sought): Promise<Place | null> {
  for (const { commit } of (await recentCommits(code.store, [`-${MOST_VERSIONS}`, code.base, '--', file])).slice(1)) {
    const { stdout } = await code.store.tryGit(['cat-file', 'blob', `${commit.id}:${file}`]);
    const before = new Text(file, stdout.toString());
    const fit = fitOf(before, line, clues);
    if (fit === 'wrong') continue;
    const now = followed(before.text, text, line);
    if (now === null) return null;
    const moved = `line ${line}, as it was at ${commit.id.slice(0, 8)}. That line has since moved here.`;
    const isGuess = fit !== 'confirmed';
    return {
      file,
      line: now,
      isGuess,
      found: isGuess ? `A guess: the trace may mean ${moved}` : `The trace names ${moved}`,
    };
  }
  return null;
}
