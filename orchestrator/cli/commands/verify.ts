import { Bundle } from '../../bundle/bundle.ts';
import { replayxHome } from '../../bundle/home.ts';
import { addTrustedKey } from '../../bundle/keys.ts';
import type { Trust } from '../../bundle/keys.ts';
import { describeProblem } from '../../bundle/problem.ts';
import { findBundle } from '../../bundle/runs.ts';
import { verifyBundle } from '../../bundle/verify.ts';
import type { Verification } from '../../bundle/verify.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { notRecomputed } from '../../contracts/plugin-words.ts';
import { recomputeVerdict } from '../../proof/recompute.ts';
import { resultJson } from '../result.ts';
import { coloursFor, oneLine, print, printJson } from '../terminal.ts';
import { verdictLines } from '../verdict.ts';

interface Flags {
  rerun?: boolean;
  repo?: string;
  sandbox: boolean;
  trust?: boolean;
  json?: boolean;
}

const { bold, green, red, yellow } = coloursFor(process.stdout);

const TRUST_MEANING: Record<Trust, string> = {
  own: "That is this home's own key, so it is trusted.",
  trusted: 'That is a key that you trusted.',
  untrusted: yellow('That key is NOT trusted. Anyone can make one: compare it with the sender, then pass --trust.'),
};

export async function verify(name: string, flags: Flags): Promise<number> {
  const home = replayxHome();
  const dir = findBundle(home, name);
  const { problems, signer } = verifyBundle(dir, home, recomputeVerdict);
  if (problems.length > 0 || !signer) {
    const heading = `${bold(red('DAMAGED'))}  ${oneLine(dir)}`;
    if (flags.json) printJson({ intact: false, problems, signer: signerJson(signer), bundle: dir });
    else print([heading, ...problems.map((problem) => `  - ${oneLine(describeProblem(problem))}`)]);
    return 1;
  }
  if (flags.trust && signer.trust === 'untrusted') {
    addTrustedKey(home, signer.key);
    signer.trust = 'trusted';
  }

  const bundle = Bundle.open(dir);
  const summary = bundle.dataOf('postmortem')?.summary;
  if (!summary) throw new OperatorError(`${dir} changed while it was checked.`, 'Verify it again.');
  const asRecorded = notRecomputed(summary.plugins);
  if (!flags.json) {
    print([
      `${bold(green('INTACT'))}  ${oneLine(dir)}`,
      '  Signature, digests, schemas and chain hold.',
      ...(bundle.dataOf('review')
        ? ['  The verdict agrees with the recorded commands. Nothing was run again: --rerun does that.']
        : []),
      ...asRecorded.map((text) => `  Not recomputed, since verify loads no plugin: ${oneLine(text)}`),
      `  Signed by ${signer.fingerprint}`,
      `  ${TRUST_MEANING[signer.trust]}`,
      ...verdictLines(bundle, summary, name),
    ]);
  }
  const options = { repo: flags.repo, trust: signer.trust, noSandbox: !flags.sandbox };
  const again = flags.rerun ? await (await import('../rerun.ts')).rerun(home, bundle, options) : null;
  if (flags.json) {
    const found = { intact: true, problems, notRecomputed: asRecorded, signer: signerJson(signer) };
    printJson({ ...found, ...resultJson(bundle, summary), rerun: again?.json ?? null });
  } else if (again) print(again.lines);
  return again && !again.agrees ? 1 : 0;
}

const signerJson = (signer: Verification['signer']): object | null =>
  signer && { fingerprint: signer.fingerprint, trust: signer.trust };
