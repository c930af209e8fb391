// What a patch does to the text of existing checks. Layout, comments and a test's title are no part of what it checks.
import path from 'node:path';
import { quote } from 'shell-quote';
import { isProgramText, isTestFile, TEST_TITLE } from '../../checks/files/names.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';

const NO_CHECK = /^\s*(\/\/|\/?\*|#(?![[!])|import\b|from \S+ import\b|\} from )|= require\(/;
const ASSERTS = /assert|expect|should|\bt\.\w+\(/i;

interface Rewrite {
  file: string;
  /** The lines that are gone, or say something else. */
  dropped: string[];
  dropsAssertion: boolean;
}

const squeezed = (text: string): string =>
  text
    .replaceAll(TEST_TITLE, '$1$3')
    .replaceAll(/['`]/g, '"')
    .replaceAll(/[\s;,()]/g, '');

export function droppedLines(was: string, is: string): string[] {
  const kept = squeezed(is.replaceAll(/^\s*(\/\/|#(?![[!])).*/gm, ''));
  return was.split('\n').filter((line) => !NO_CHECK.test(line) && !kept.includes(squeezed(line)));
}

/** The existing checks that the patch changes in more than their layout. */
export async function rewrittenChecks({
  subject,
  codeTree,
  authoredTree,
  checkChanges,
}: Pick<Review, 'subject' | 'codeTree' | 'authoredTree' | 'checkChanges'>): Promise<Rewrite[]> {
  const files = checkChanges.flatMap(({ file, status }) => (status === 'added' ? [] : file));
  const [before, after] = await Promise.all(
    [codeTree, authoredTree].map((tree) => subject.workspace.store.texts(tree, files)),
  );
  return files.flatMap((file) => {
    const [was, is = ''] = [before?.get(file), after?.get(file)];
    if (was === undefined) return { file, dropped: ['(binary)'], dropsAssertion: false };
    // In expected output even white space counts, which only running the base's version can show.
    if (isProgramText(file) && was.replaceAll(/\s/g, '') === is.replaceAll(/\s/g, '')) return [];
    const dropped = droppedLines(was, is);
    return { file, dropped, dropsAssertion: dropped.some((line) => ASSERTS.test(line)) };
  });
}

/** The finding, with the flag that accepts those of `rewrites` that the tests in `files` may rest on. */
export function withAcceptHint(finding: Finding, rewrites: Rewrite[], files: (string | null)[] = []): Finding {
  if (rewrites.length === 0) return finding;
  const own = rewrites.filter(({ file }) => files.includes(file));
  const support = rewrites.filter(({ file }) => !isProgramText(file) || !isTestFile(path.basename(file)));
  const likely = [...new Set([...own.filter(({ dropped }) => dropped.length > 0), ...support])];
  const checksToAccept = (likely.length > 0 ? likely : rewrites).map(({ file }) => file);
  const flags = checksToAccept.map((file) => `--accept-check ${quote([file])}`).join(' ');
  return {
    ...finding,
    reason: `${finding.reason} If the patch is right to change that, pass ${flags}.`,
    checksToAccept,
  };
}
