// The secrets that a tree has and its base has not.
import { findCheckFiles, localPath } from '../../../checks/files/check-files.ts';
import { isInInlineTest } from '../../../checks/files/inline.ts';
import { isManifest } from '../../../checks/files/names.ts';
import { Text } from '../../../text/text.ts';
import { once } from '../../../util/memoize.ts';
import type { Store } from '../../../workspace/store.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { isWorkflow } from '../workflows.ts';
import { changedTexts } from './changed-texts.ts';
import { excuseFor, isLookAlike } from './look-alikes.ts';
import { scan } from './scan.ts';
import type { Hit } from './scan.ts';
import { hasStandIn, isKey, partsOf, runsOf } from './stand-in.ts';

export interface AddedSecret extends Hit {
  file: string;
  line: number;
  /** As `--overrule` names it. */
  place: string;
  /** Why it does not reject the patch, as a clause. Null when it does. */
  excuse: string | null;
}

const TEST_DATA = /(^|\/)(_*mocks?_*|fakes?|stubs?|testing|test[-_]?(data|certs|keys))\/|(^|\/)\.env\.test(ing)?$/;
const EXAMPLES = /(^|\/)(examples?|demos?|samples?|bench\w*)\//;
const IN_TEST = 'it stands in a test';
const PIECE = /.{12}/g;
/** Two keys of one kind share their first pieces, and a new line width cuts some. */
const OLD_SHARE = 0.7;

/** Those that reject come first. A secret that stands in several places is named by the first that counts. */
export async function addedSecrets(workspace: Workspace, base: string, tree: string): Promise<AddedSecret[]> {
  const { store, project } = workspace;
  const texts = await changedTexts(store, base, tree);
  const checks = once(() => findCheckFiles(workspace, tree, { commands: [], carried: [], receipts: [] }));

  const excuseOfPlace = async (hit: Hit, file: string, isInline: () => boolean) => {
    const local = localPath(project.folder, file);
    // These two configure the tests, and what they hold is used for real.
    if (isWorkflow(file) || file.endsWith('.npmrc')) return null;
    if (TEST_DATA.test(local) || (await checks()).has(file) || isInline()) return IN_TEST;
    return isKey(hit) && EXAMPLES.test(local) ? 'it stands in an example' : null;
  };

  const found: AddedSecret[] = [];
  for (const { file, before, text } of texts) {
    const written = new Text(file, newLinesOf(before, text));
    const inlineTests = once(() => isInInlineTest(file, text));
    for (const hit of await scan(file, written.text)) {
      const [line, isWithheld] = [written.lineOf(hit.start), hasStandIn(hit.value)];
      if (!isWithheld && isLookAlike(hit, written.text)) continue;
      const excuse = isWithheld
        ? null
        : ((await excuseOfPlace(hit, file, () => inlineTests()(line))) ?? excuseFor(hit, written.text));
      if (hit.sign === 'name' && (excuse === IN_TEST || isManifest(file))) continue;
      found.push({ ...hit, file, line, place: `${file}:${line}`, excuse });
    }
  }
  const ranked = found.toSorted((a, b) => Number(a.excuse !== null) - Number(b.excuse !== null));
  const distinct = ranked.filter(
    ({ value }, at) => hasStandIn(value) || ranked.findIndex((other) => other.value === value) === at,
  );
  return withoutThoseOf(
    store,
    base,
    distinct,
    texts.map(({ before }) => before),
  );
}

/** The text with its old lines emptied. One above a new line stays, since it may name the value, and so does a key. */
function newLinesOf(before: string, after: string): string {
  if (after.includes('PRIVATE KEY')) return after;
  const [old, lines] = [new Set(before.split('\n')), after.split('\n')];
  return lines.map((line, at) => (old.has(line) && old.has(lines[at + 1] ?? line) ? '' : line)).join('\n');
}

/** A key may have been moved and wrapped anew, so it is looked for in pieces. Git does not search UTF-16, which `old` may have been. */
async function withoutThoseOf(
  store: Store,
  base: string,
  secrets: AddedSecret[],
  old: string[],
): Promise<AddedSecret[]> {
  if (secrets.length === 0) return [];
  const piecesOf = (secret: Hit) =>
    isKey(secret) ? runsOf(secret).flatMap((run) => run.match(PIECE) ?? []) : [partsOf(secret).body];
  // Through standard input, since every user of the machine can read a process's arguments.
  const input = secrets.flatMap(piecesOf).join('\n');
  const { stdout } = await store.tryGit(['grep', '-hIF', '-f', '-', base], { input });
  const had = [stdout.toString(), ...old].join('\n');
  return secrets.filter((secret) => {
    const pieces = piecesOf(secret);
    return hasStandIn(secret.value) || pieces.filter((piece) => had.includes(piece)).length < OLD_SHARE * pieces.length;
  });
}
