// Makes plugins' gates into ReplayX's own. A plugin's word counts only as far as its commands bear it out.
import { quote } from 'shell-quote';
import * as z from 'zod';
import { outcomeOf, whyUnsettled } from '../checks/outcome.ts';
import { messageOf } from '../contracts/errors.ts';
import { PLUGIN_GATE } from '../contracts/gate-titles.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Finding } from '../proof/finding.ts';
import type { Gate } from '../proof/gate.ts';
import { judgePluginGate } from '../proof/plugin-gate.ts';
import type { Review } from '../proof/review.ts';
import { witnessOf } from '../proof/witness.ts';
import { shortened } from '../text/display.ts';
import { redact } from '../text/redact.ts';
import { checked } from './checked.ts';
import type * as api from './index.ts';
import type { Running } from './load.ts';

const COMMAND_SECONDS = 600;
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
    seconds: z.number().positive().default(COMMAND_SECONDS),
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
  const { subject, kind, changes, baseTree, authoredTree } = review;
  const diff = (await subject.workspace.store.diff(baseTree, authoredTree)).toString();
  const desk = new Desk(PLUGIN_GATE + name, review, plugin);
  const said = await plugin.process
    .call('check', { name, patch: { kind, changes, diff } }, (question) => desk.answer(question))
    .then((answer) => checked('its answer', answer, Answer))
    .catch((error: unknown) => stored(messageOf(error)));
  const receipts = await desk.receipts();
  const unsettled = (text: string): Finding => ({
    status: 'inconclusive',
    reason: `The gate ${name} of the plugin ${plugin.name} ${text}`,
    receipts,
  });
  if (typeof said === 'string')
    return unsettled(`failed: ${said}. Correct the plugin, or take it out of replayx.yaml.`);

  const onPatch = receipts.filter(({ tree }) => tree === review.greenTree);
  if (said.status === 'refused') {
    const witness = onPatch.find(({ id }) => id === said.witness?.id);
    if (witness && desk.outcomes.get(witness.id) === 'failed')
      return { ...said, witness: witnessOf(witness), receipts };
    return unsettled(`objects, and shows no command that fails on the patch: ${said.reason}`);
  }
  if (said.status === 'inconclusive') return { ...said, receipts };
  const unseen = onPatch.find(({ id }) => desk.outcomes.get(id) === 'unsettled');
  if (unseen) return unsettled(`passes, but \`${unseen.command}\` ${whyUnsettled(unseen) ?? 'could not be set up'}.`);
  return { ...said, doubts: said.doubts.map((text) => ({ text, witness: null })), receipts };
}

/** Answers what a gate asks during one check. */
class Desk {
  readonly outcomes = new Map<string, api.Receipt['outcome']>();
  readonly #runs: Promise<Receipt>[] = [];
  #asked = 0;

  constructor(
    private readonly label: string,
    private readonly review: Review,
    private readonly plugin: Running,
  ) {}

  async answer(given: unknown): Promise<api.Receipt | string | null> {
    if (++this.#asked > MOST_QUESTIONS || this.#runs.length > MOST_COMMANDS) {
      this.plugin.process.end(`it asked for over ${MOST_COMMANDS} commands or ${MOST_QUESTIONS} files`);
      return null;
    }
    const question = checked('a call of `read` or `run`', given, Question);
    const { subject, baseTree, greenTree } = this.review;
    const { workspace } = subject;
    const tree = question.side === 'base' ? baseTree : greenTree;
    if (question.method === 'read') return (await workspace.store.text(tree, question.file)) ?? null;

    const seconds = Math.min(question.seconds, workspace.settings.budgets.commandSeconds);
    const command = { label: this.label, command: question.command, tree, seconds, bare: true };
    const running = workspace.run(command).then(({ receipt, setupFailed }) => {
      this.outcomes.set(receipt.id, setupFailed ? 'unsettled' : OUTCOMES[outcomeOf(receipt, { tests: [] })]);
      return receipt;
    });
    this.#runs.push(running);
    const { id, exitCode, output } = await running;
    return { id, outcome: this.outcomes.get(id) ?? 'unsettled', exitCode, output: output.tail };
  }

  /** Also of commands that the gate did not wait for. A fault of ReplayX's own is thrown here, even if the gate caught it. */
  receipts(): Promise<Receipt[]> {
    return Promise.all(this.#runs);
  }
}
