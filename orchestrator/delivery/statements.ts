// A run's signed statement in git. It holds names and digests, and never a report, a log or a prompt.
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { toJson } from '../bundle/files.ts';
import { fingerprintOf, trustOf } from '../bundle/keys.ts';
import type { Trust } from '../bundle/keys.ts';
import { describeProblem } from '../bundle/problem.ts';
import { openSeal } from '../bundle/verify-seal.ts';
import { GitId } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import { SEAL_FILE, SIGNER_FILE } from '../contracts/seal.ts';
import { readDocument } from '../intake/document.ts';
import { openCloneFor } from '../intake/rerun.ts';
import { redact } from '../text/redact.ts';
import { entriesOf, git, tryGit } from '../workspace/git.ts';
import { makeScratch, removeScratch } from '../workspace/scratch.ts';
import { commitTree } from './commit.ts';
import { checkRequirement, withRequirement } from './accepted.ts';
import type { Accepted } from './accepted.ts';

/** Followed by `/TREE/RUN`, so that a commit's tree finds its statements and no two runs share a ref. */
export const STATEMENT_REFS = 'refs/replayx/statements';
const PROVENANCE_FILE = 'provenance.json';

const Provenance = z.array(z.object({ commit: GitId, trailers: z.array(z.string()) }));

export type FoundStatement = { ref: string } & (
  | { problem: string }
  | { runId: string; fingerprint: string; trust: Trust; provenance: z.infer<typeof Provenance> }
);

/** Stores the statement under a ref of the run's repository. A ref that exists is never moved. */
export async function storeStatement(accepted: Accepted): Promise<{ ref: string; commit: string; tree: string }> {
  const { bundle, proof } = accepted;
  const { runId } = bundle.request;
  const { root: cwd, dir } = (await openCloneFor(bundle)).project;
  checkRequirement(await withRequirement(accepted, dir));
  const files = {
    [SEAL_FILE]: bundle.readFile(SEAL_FILE),
    [SIGNER_FILE]: bundle.readFile(SIGNER_FILE),
    [PROVENANCE_FILE]: toJson(await provenanceOf(cwd, accepted)),
  };
  let entries = '';
  for (const [name, input] of Object.entries(files)) {
    entries += `100644 blob ${await git(['hash-object', '-w', '--stdin', '--no-filters'], { cwd, input })}\t${name}\n`;
  }
  const content = await git(['mktree'], { cwd, input: entries });
  const ref = `${STATEMENT_REFS}/${proof.tree}/${runId}`;
  const [commit, held] = (await git(['for-each-ref', '--format=%(objectname) %(tree)%(parent)', ref], { cwd })).split(
    ' ',
  );
  if (commit && held === content) return { ref, commit, tree: proof.tree };
  if (commit)
    throw new OperatorError(`${ref} holds something else.`, 'Look at it, and delete it with `git update-ref -d`.');
  const made = await commitTree(cwd, bundle, content, [], `Statement of ReplayX run ${runId}: ${accepted.verdict}`);
  await git(['update-ref', ref, made, ''], { cwd });
  return { ref, commit: made, tree: proof.tree };
}

export async function treeOf(cwd: string, commit: string): Promise<string> {
  const { ok, stdout } = await tryGit(['rev-parse', '--verify', '--quiet', '--end-of-options', `${commit}^{tree}`], {
    cwd,
  });
  if (ok) return stdout.toString().trim();
  throw new OperatorError(`commit: ${commit} is not a commit in ${cwd}.`, 'Fetch it first.');
}

/** The stored statements about a tree, each checked against its signature and that tree. */
export async function readStatements(home: string, cwd: string, tree: string): Promise<FoundStatement[]> {
  const refs = await git(['for-each-ref', '--format=%(refname)', `${STATEMENT_REFS}/${tree}/`], { cwd });
  const found: FoundStatement[] = [];
  for (const ref of refs.split('\n').filter(Boolean)) {
    const dir = makeScratch();
    try {
      for (const name of [SEAL_FILE, SIGNER_FILE, PROVENANCE_FILE]) {
        fs.writeFileSync(path.join(dir, name), (await tryGit(['cat-file', 'blob', `${ref}:${name}`], { cwd })).stdout);
      }
      found.push({ ref, ...check(home, dir, tree) });
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      found.push({ ref, problem: error.stop.cause });
    } finally {
      removeScratch(dir);
    }
  }
  return found;
}

function check(home: string, dir: string, tree: string) {
  const seal = openSeal(dir);
  if ('text' in seal) return { problem: describeProblem(seal) };
  const { statement, key } = seal;
  if (!statement.subject.some(({ digest }) => 'gitTree' in digest && digest.gitTree === tree)) {
    return { problem: 'it is about another tree' };
  }
  const provenance = readDocument(PROVENANCE_FILE, fs.readFileSync(path.join(dir, PROVENANCE_FILE)), Provenance);
  return { runId: statement.predicate.runId, fingerprint: fingerprintOf(key), trust: trustOf(home, key), provenance };
}

/** The trailers of the commits that were judged, or else of the base and the commit that brought the bug. */
async function provenanceOf(cwd: string, { bundle, summary }: Accepted): Promise<z.infer<typeof Provenance>> {
  const { base, submission } = bundle.request;
  const commits =
    submission?.kind === 'ref' ? [submission.ref, `^${base}`] : ['--no-walk', base, summary.culprit?.id ?? base];
  const log = await git(
    ['log', '-z', '--no-show-signature', '--format=%H%n%(trailers:only,unfold)', ...commits, '--'],
    { cwd },
  );
  return entriesOf(log).flatMap((entry) => {
    const [commit = '', ...trailers] = entry.trim().split('\n');
    return trailers.length > 0 ? { commit, trailers: trailers.map((trailer) => redact(trailer)) } : [];
  });
}
