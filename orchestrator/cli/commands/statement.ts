import { openAccepted, runFolder } from '../../delivery/accepted.ts';
import { findRemote } from '../../delivery/remote.ts';
import { readStatements, STATEMENT_REFS, storeStatement, treeOf } from '../../delivery/statements.ts';
import type { FoundStatement } from '../../delivery/statements.ts';
import { openProject } from '../../workspace/project.ts';
import { openContext } from '../delivery.ts';
import { oneLine, print, printJson } from '../terminal.ts';
import { proposeFor, runIdOf } from './deliver.ts';

export async function store(name: string, flags: { push?: boolean; json?: boolean }): Promise<number> {
  const context = openContext();
  const runId = runIdOf(context, name);
  if (flags.push) return proposeFor(context, runId, { kind: 'statement' }, flags);
  const stored = await storeStatement(openAccepted(context.home, runFolder(context.home, runId)));
  if (flags.json) printJson(stored);
  else print([stored.ref]);
  return 0;
}

/** Exits 0 only when a key that this home trusts has signed a statement about the commit's tree. */
export async function fetch(commit: string, { repo = '.', json }: { repo?: string; json?: boolean }): Promise<number> {
  const { home, forge } = openContext();
  const { root } = await openProject(repo);
  const tree = await treeOf(root, commit);
  await (await findRemote(forge, root))?.fetchRefs(`${STATEMENT_REFS}/${tree}/*`);
  const statements = await readStatements(home, root, tree);
  if (json) printJson({ tree, statements });
  else print(statements.length > 0 ? statements.flatMap(linesOf) : [`No statement is about the tree ${tree}.`]);
  return statements.some((each) => 'trust' in each && each.trust !== 'untrusted') ? 0 : 1;
}

function linesOf(found: FoundStatement): string[] {
  if ('problem' in found) return [`DAMAGED  ${oneLine(`${found.ref}: ${found.problem}`)}`];
  const { runId, fingerprint, trust, provenance } = found;
  return [
    `${trust === 'untrusted' ? 'UNTRUSTED' : 'SIGNED'}  Run ${runId} is about this tree.`,
    `  Key ${fingerprint} (${trust})`,
    ...provenance.flatMap(({ commit, trailers }) =>
      trailers.map((each) => `  ${commit.slice(0, 10)} ${oneLine(each)} (not signed)`),
    ),
  ];
}
