// Makes plugins' gates into ReplayX's own. A plugin's word counts only as far as its commands bear it out.
import { quote } from 'shell-quote';
import * as z from 'zod';
import { outcomeOf, whyUnsettled } from '../checks/outcome.ts';
import { messageOf } from '../contracts/errors.ts';
import { PLUGIN_GATE } from '../contracts/gate-titles.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { excuseFor } from '../proof/excuses.ts';
import type { Finding } from '../proof/finding.ts';
import type { Gate } from '../proof/gate.ts';
import { judgePluginGate } from '../proof/plugin-gate.ts';
import type { Review } from '../proof/review.ts';
import { witnessOf } from '../proof/witness.ts';
import { shortened } from '../text/display.ts';
import { redact } from '../text/redact.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { checked } from './checked.ts';
import type * as api from './index.ts';
import type { Running } from './load.ts';

/** Each question starts the clock again, so a gate that never stops asking needs an end too. */
const [MOST_COMMANDS, MOST_QUESTIONS] = [200, 20_000];
const MOST_CHARACTERS = 2000;
const OUTCOMES = { green: 'passed', red: 'failed', unsettled: 'unsettled' } as const;

const side = z.enum(['base', 'patch']);
const Question = z.discriminatedUnion('method', [
  z.object({ method: z.literal('read'), side, file: z.string() }),
  z.object({
    method: z.literal('run'),
    side,
    command: z.union([
      z.string().trim().min(1),
      z
        .array(z.string())
        .min(1)
        .transform((words) => quote(words)),
    ]),
    seconds: z.number().positive().optional(),
  }),
]);

const stored = (text: string): string => shortened(redact(text), MOST_CHARACTERS);
const reason = z.string().trim().min(1).transform(stored);
const Answer = z.discriminatedUnion('status', [
  z.strictObject({ status: z.literal('passed'), reason, doubts: z.array(reason).default([]) }),
  z.strictObject({ status: z.literal('refused'), reason, witness: z.object({ id: z.string() }).nullish() }),
  z.strictObject({ status: z.literal('inconclusive'), reason }),
]);

export const gatesOf = (plugins: Running[]): Gate[] =>
  plugins.flatMap((plugin) =>
    plugin.gates.map((name) => ({
      name: PLUGIN_GATE + name,
      run: (review: Review) => check(plugin, name, review),
      judge: judgePluginGate,
    })),
  );

async function check(plugin: Running, name: string, review: Review): Promise<Finding> {
  const { subject, candidate, kind, changes, baseTree, authoredTree } = review;
  const { workspace } = subject;
  const diff = (await workspace.store.diff(baseTree, authoredTree)).toString();
  // Without the carried files: an uncommitted repro or a hidden test is part of neither side.
  const trees = { base: await workspace.store.git(['rev-parse', `${subject.base}^{tree}`]), patch: candidate.tree };
  const desk = new Desk(PLUGIN_GATE + name, workspace, trees, plugin);
  const said = await plugin.process
    .call('check', { name, patch: { kind, changes, diff } }, (question) => desk.answer(question))
    .then((answer) => checked('its answer', answer, Answer))
    .catch((error: unknown) => stored(messageOf(error)));
  const finding = await weigh(`The gate ${name} of the plugin ${plugin.name}`, said, desk, review);
  return { ...finding, receipts: (await desk.runs()).map(({ receipt }) => receipt) };
}

/** `said` is the gate's answer, or why it gave none. */
async function weigh(
  gate: string,
  said: z.infer<typeof Answer> | string,
  desk: Desk,
  review: Review,
): Promise<Finding> {
  const unsettled = (text: string): Finding => ({ status: 'inconclusive', reason: `${gate} ${text}` });
  if (typeof said === 'string')
    return unsettled(`failed: ${said}. Correct the plugin, or take it out of replayx.yaml.`);
  if (said.status === 'inconclusive') return said;

  const runs = await desk.runs();
  const onPatch = runs.filter(({ side }) => side === 'patch');
  if (said.status === 'passed') {
    const unseen = onPatch.find(({ outcome }) => outcome === 'unsettled');
    if (unseen) return unsettled(`passes, but \`${unseen.receipt.command}\` ${troubleOf(unseen)}.`);
    return { ...said, doubts: said.doubts.map((text) => ({ text, witness: null })) };
  }

  const failed = onPatch.find(({ receipt, outcome }) => receipt.id === said.witness?.id && outcome === 'failed');
  if (!failed) return unsettled(`objects, and shows no command that fails on the patch: ${said.reason}`);
  const { command, seconds, receipt } = failed;
  const witness = witnessOf(receipt);
  const objects = (text: string) => ({
    ...unsettled(`objects: ${said.reason} But \`${receipt.command}\` ${text}`),
    witness,
  });
  // Only the base can say whose fault a failure is.
  const onBase =
    runs.find((run) => run.side === 'base' && run.command === command) ??
    (await desk.run({ side: 'base', command, seconds }));
  if (onBase.outcome !== 'passed')
    return objects(`${troubleOf(onBase)} on the base. Mend that, or have the gate run a command that the base passes.`);
  const excuse = await excuseFor(review, receipt, onBase.receipt, { tests: [] });
  return excuse ? objects(`fails because ${excuse.cause}. ${excuse.next}`) : { ...said, witness };
}

interface Asked {
  side: api.Side;
  command: string;
  seconds?: number;
}

interface Ran extends Asked {
  receipt: Receipt;
  outcome: api.Receipt['outcome'];
}

/** Completes "The command …" for one that did not pass. */
const troubleOf = ({ receipt, outcome }: Ran): string =>
  outcome === 'failed' ? 'also fails' : (whyUnsettled(receipt) ?? 'could not be set up');

/** Answers what a gate asks during one check. */
class Desk {
  readonly #runs: Promise<Ran>[] = [];
  #asked = 0;

  constructor(
    private readonly label: string,
    private readonly workspace: Workspace,
    private readonly trees: Record<api.Side, string>,
    private readonly plugin: Running,
  ) {}

  async answer(given: unknown): Promise<api.Receipt | string | null> {
    if (++this.#asked > MOST_QUESTIONS || this.#runs.length > MOST_COMMANDS) {
      this.plugin.process.end(`it asked for over ${MOST_COMMANDS} commands or ${MOST_QUESTIONS} files`);
      return null;
    }
    const question = checked('a call of `read` or `run`', given, Question);
    if (question.method === 'read')
      return (await this.workspace.store.text(this.trees[question.side], question.file)) ?? null;
    const { receipt, outcome } = await this.run(question);
    return { id: receipt.id, outcome, exitCode: receipt.exitCode, output: receipt.output.tail };
  }

  run(asked: Asked): Promise<Ran> {
    const { label, workspace, trees } = this;
    const seconds = Math.min(asked.seconds ?? Infinity, workspace.settings.budgets.commandSeconds);
    const running = workspace
      .run({ label, command: asked.command, tree: trees[asked.side], seconds, bare: true })
      .then(({ receipt, setupFailed }): Ran => {
        const outcome = setupFailed ? 'unsettled' : OUTCOMES[outcomeOf(receipt, { tests: [] })];
        return { ...asked, receipt, outcome };
      });
    this.#runs.push(running);
    return running;
  }

  /** Also those that the gate did not wait for. A fault of ReplayX's own is thrown here, even if the gate caught it. */
  runs(): Promise<Ran[]> {
    return Promise.all(this.#runs);
  }
}
