// `pnpm relay`, the side that answers. See Docs/EVALUATION.md.
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { quote } from 'shell-quote';
import * as z from 'zod';
import { claim, claimed, entriesIn, type Entry, idleSince, release } from './claims.ts';
import { conversationText, pageOf, resultsText, type Spell } from './display.ts';
import { POLL_MILLISECONDS } from './queue.ts';
import { readReply } from './reply.ts';

type Patience = { seconds: number };

const ENDED = 'This conversation has ended, or its claim was released. You have nothing more to do.';

const program = new Command('pnpm relay').description("answer an evaluation's requests in place of a model");
const command = (name: string, description: string) => program.command(name).description(description).argument('<dir>');
const onClaim = (name: string, description: string) => command(name, description).argument('<id>');
const patience = (seconds: number) =>
  new Option('--seconds <n>', 'how long to wait').default(seconds).argParser((given) => z.coerce.number().parse(given));

command('next', 'claim a waiting conversation, and print it')
  .addOption(patience(180))
  .action(async (dir: string, { seconds }: Patience) => {
    const entry = await poll(seconds, () => claim(dir));
    if (!entry) return console.log('No conversation is waiting.');
    const spell = speller(dir, entry.id);
    show(entry, `Conversation ${entry.id}\n${conversationText(entry.queued.request, spell)}`, spell);
  });

onClaim('reply', 'send tool calls or the final answer from standard input, as YAML or JSON')
  .addOption(patience(530))
  .action(async (dir: string, id: string, options: Patience) => {
    const reply = await text(process.stdin);
    const { conversation, queued, isAnswered } = held(dir, id);
    if (isAnswered) throw new Error(`Your last calls are still running. Wait for them: ${speller(dir, id)('wait')}`);
    let answer;
    try {
      answer = readReply(reply, queued.request);
    } catch (cause) {
      throw new Error(`${messageOf(cause)}\nNothing was sent. Correct the reply, and send all of it again.`, { cause });
    }
    conversation.answer(queued.number, answer);
    if ('calls' in answer) await showResults(dir, id, options);
    else console.log('The final answer is sent. You have nothing more to do.');
  });

onClaim('wait', 'go on waiting for the results of tool calls').addOption(patience(530)).action(showResults);

onClaim('page', 'print a page of the last long output')
  .argument('<number>')
  .action((dir: string, id: string, number: string) =>
    console.log(pageOf(held(dir, id).conversation.read('shown.txt') ?? '', Number(number), speller(dir, id))),
  );

command('status', 'list the conversations, with the seconds since each last moved').action((dir: string) => {
  const entries = entriesIn(dir);
  for (const entry of entries) {
    const { conversation, queued, id, isAnswered } = entry;
    const state = isAnswered ? 'running' : id === null ? 'waiting' : 'claimed';
    const age = Math.round((Date.now() - idleSince(entry)) / 1000);
    console.log([state, id ?? conversation.name, `${age} s`, `${queued.worker}, request ${queued.number}`].join('\t'));
  }
  const waiting = entries.filter(({ id }) => id === null).length;
  console.log(`${waiting} waiting, ${entries.length - waiting} claimed.`);
});

onClaim('release', 'give up a claim, so that `next` offers its conversation again').action(
  (dir: string, id: string) => {
    release(held(dir, id).conversation);
    console.log(`Released ${id}.`);
  },
);

await program.parseAsync().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});

async function showResults(dir: string, id: string, { seconds }: Patience): Promise<void> {
  const spell = speller(dir, id);
  await poll(seconds, () => !claimed(dir, id)?.isAnswered);
  const entry = claimed(dir, id);
  if (!entry) console.log(ENDED);
  else if (entry.isAnswered) console.log(`The tools are still running. Go on waiting: ${spell('wait')}`);
  else show(entry, resultsText(entry.queued.request.input.slice(entry.queued.seen), spell), spell);
}

function show({ conversation }: Entry, whole: string, spell: Spell): void {
  conversation.write('shown.txt', whole);
  console.log(pageOf(whole, 1, spell));
}

function held(dir: string, id: string): Entry {
  const entry = claimed(dir, id);
  if (!entry) throw new Error(ENDED);
  return entry;
}

/** RELAY_COMMAND names a wrapper that supplies the folder itself. */
function speller(dir: string, id: string): Spell {
  const wrapper = process.env.RELAY_COMMAND;
  return (name) => (wrapper ? `${wrapper} ${name} ${id}` : `pnpm relay ${name} ${quote([dir])} ${id}`);
}

async function poll<T>(seconds: number, look: () => T): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const found = look();
    if (found || Date.now() >= deadline) return found;
    await sleep(2 * POLL_MILLISECONDS);
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
