import type { Bundle } from '../bundle/bundle.ts';
import { appendChatTurn, readChat } from '../bundle/chat.ts';
import { listEntries } from '../bundle/files.ts';
import { HiddenMask } from '../bundle/hidden-mask.ts';
import { FORMAT_VERSION } from '../contracts/common.ts';
import { workerSettingsOf } from '../contracts/settings.ts';
import type { Settings } from '../contracts/settings.ts';
import { OperatorError } from '../contracts/errors.ts';
import { MOST_QUESTION_CHARACTERS } from '../contracts/worker.ts';
import type { ChatTurn, Transcript } from '../contracts/worker.ts';
import { redact } from '../text/redact.ts';
import { openProject } from '../workspace/project.ts';
import { Workspace } from '../workspace/workspace.ts';
import type { Agent } from '../agents/agent.ts';
import { Draft } from './draft.ts';
import { WorkerPool } from './pool.ts';
import { prompt } from './prompt.ts';

const RUN_FOLDER = 'replayx-run';

interface Question {
  agent: Agent;
  home: string;
  bundle: Bundle;
  question: string;
  /** The project's as they are now, since the model that the run had pinned may be gone. */
  settings: Settings;
  signal: AbortSignal;
}

/** Answers from copies of the run's folder and its base commit, knowing the earlier turns, and records the turn. */
export async function askAboutRun(options: Question): Promise<ChatTurn> {
  const { home, bundle, signal } = options;
  const { runId, repo, base, settings } = bundle.request;
  const question = checked(options.question);
  const workspace = await Workspace.open({
    project: await openProject(repo),
    settings: { ...settings, copy: [], env: [], services: {}, setup: undefined },
    home,
    concurrency: 1,
    signal,
    onReceipt: () => undefined,
  });
  try {
    const files = listEntries(bundle.dir).filter(({ regular }) => regular);
    const mask = new HiddenMask(bundle.dir, 'operator');
    const contents = new Map(
      files.map(({ name }) => [`${RUN_FOLDER}/${name}`, mask.file(name, bundle.readFile(name))]),
    );
    const draft = new Draft(workspace, await workspace.store.withContents(base, contents));
    const { turns, model, tokens } = await converse({ ...options, question }, draft);
    const turn: ChatTurn = {
      formatVersion: FORMAT_VERSION,
      at: new Date().toISOString(),
      question,
      answer: turns.at(-1)?.answer ?? '',
      commands: turns.flatMap(({ commands }) => commands),
      model,
      tokens,
    };
    appendChatTurn(home, runId, turn);
    return turn;
  } finally {
    await workspace.close();
  }
}

function checked(question: string): string {
  if (question.length > MOST_QUESTION_CHARACTERS)
    throw new OperatorError(`question: it is over ${MOST_QUESTION_CHARACTERS} characters.`, 'Shorten it.');
  const clean = redact(question).trim();
  if (!clean) throw new OperatorError('question: it is empty.', 'Ask something about the run.');
  return clean;
}

async function converse(
  { agent, home, bundle, question, settings, signal }: Question,
  draft: Draft,
): Promise<Transcript> {
  const { runId } = bundle.request;
  const text = prompt('ask', {
    "The run's folder": RUN_FOLDER,
    Postmortem: bundle.has('postmortem.md') ? bundle.readFile('postmortem.md').toString() : 'The run has not ended.',
    'Earlier questions and your answers': readChat(home, runId)
      .map((turn) => `Q: ${turn.question}\nA: ${turn.answer}`)
      .join('\n\n'),
    Question: question,
  });
  const workers = new WorkerPool(agent, { settings: workerSettingsOf(settings, agent.id), signal });
  return workers
    .work({ name: 'ask', role: 'ask', draft }, async (worker) => {
      await worker.say(text);
      return worker.transcript;
    })
    .finally(() => workers.close());
}
