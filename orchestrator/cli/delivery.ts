// What the delivery commands share.
import os from 'node:os';
import type { Bundle } from '../bundle/bundle.ts';
import { replayxHome } from '../bundle/home.ts';
import { actionWords, progressFacts, stateWords, textsOf } from '../contracts/action-words.ts';
import type { Approval, ApprovalState } from '../contracts/delivery.ts';
import type { EngineChoice } from '../contracts/request.ts';
import { approve } from '../delivery/approvals.ts';
import type { Context } from '../delivery/context.ts';
import { connectForge } from '../delivery/forges/index.ts';
import { Ledger } from '../delivery/ledger.ts';
import { joinThread } from '../delivery/start-run.ts';
import { AuditTrail } from '../service/audit.ts';
import { visible } from '../text/display.ts';
import { confirmed } from './confirm.ts';
import { createBundle } from './execute.ts';
import { coloursFor, oneLine, print, printJson } from './terminal.ts';

/** The account that runs the command. Whoever can write to the home is an operator. */
export const operator = (): string => `${os.userInfo().username}@cli`;

/** `filed` holds the runs that were started through it, for the command to execute. */
export function openContext(engine: EngineChoice = 'auto'): Context & { filed: Bundle[] } {
  const home = replayxHome();
  const forge = connectForge(process.env);
  const [ledger, audit, filed] = [new Ledger(home), new AuditTrail(home), [] as Bundle[]];
  const file: Context['file'] = (run, by, parent) => {
    joinThread(ledger, run.request, by);
    filed.push(createBundle(home, run));
    audit.recordRun(by, run.request.runId, parent, run.request.repo);
  };
  return { home, engine, ledger, audit, forge, file, filed };
}

/** Shows what was asked for. On a terminal, it can be approved there and then. */
export async function offer(context: Context, approval: Approval, json: boolean | undefined): Promise<number> {
  if (json || approval.state !== 'pending') return report(approval, json, 'pending', 'done');
  const isAsked = process.stdin.isTTY && process.stdout.isTTY;
  const { action, id } = approval;
  print([...textsOf(action).flatMap(({ body }) => [visible(body), '']), ...approvalLines(approval)]);
  if (isAsked && (await confirmed('Approve it?'))) return report(await approve(context, operator(), id), false, 'done');
  print(['', `Nothing is done until: replayx approve ${id}`]);
  return 0;
}

/** Prints an approval. The exit status is 0 when it is in one of the states that the command aims at. */
export function report(approval: Approval, json: boolean | undefined, ...wanted: ApprovalState[]): number {
  if (json) printJson(approval);
  else print(approvalLines(approval));
  return wanted.includes(approval.state) ? 0 : 1;
}

export function approvalLines(approval: Approval): string[] {
  const { id, runId, state, action, expiresAt, approvedBy, url, stop } = approval;
  const { bold, green, yellow } = coloursFor(process.stdout);
  const { headline, facts } = actionWords(action);
  const rows = Object.entries({
    Approval: id,
    Run: runId,
    ...facts,
    Expires: state === 'pending' && expiresAt,
    'Approved by': approvedBy,
    ...progressFacts(approval),
    See: url,
    Stopped: stop?.cause,
    Next: stop?.next,
  });
  return [
    `${bold((state === 'done' ? green : yellow)(stateWords(approval).toUpperCase()))}  ${oneLine(headline)}`,
    ...rows.flatMap(([name, value]) => (value ? `  ${name.padEnd(12)} ${oneLine(value)}` : [])),
  ];
}
