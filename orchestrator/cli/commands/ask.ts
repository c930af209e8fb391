import { createInterface } from 'node:readline';
import * as z from 'zod';
import { agentFor } from '../../agents/index.ts';
import { Bundle } from '../../bundle/bundle.ts';
import { replayxHome } from '../../bundle/home.ts';
import { findRun } from '../../bundle/runs.ts';
import { chosenEngine } from '../../bundle/test-sets.ts';
import { AGENT_IDS } from '../../contracts/adapters.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { validate } from '../../intake/document.ts';
import { readSettings } from '../../intake/settings.ts';
import { visible } from '../../text/display.ts';
import { askAboutRun } from '../../workers/ask.ts';
import { SIGNALS } from '../execute.ts';
import { tokenText } from '../result.ts';
import { note, print } from '../terminal.ts';

/** Answers one question, or each line of standard input. A run's earlier questions are remembered either way. */
export async function ask(run: string, question: string | undefined, flags: object): Promise<number> {
  const { engine } = validate('--', flags, z.object({ engine: z.enum(AGENT_IDS).optional() }));
  const home = replayxHome();
  const bundle = Bundle.open(findRun(home, run));
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = () => controller.abort();
  for (const name of SIGNALS) process.on(name, cancel);
  let answered = 0;
  try {
    for await (const text of question === undefined ? typedQuestions(signal) : [question]) {
      const { answer, model, tokens } = await askAboutRun({
        agent: agentFor(engine ?? chosenEngine(bundle)),
        home,
        bundle,
        question: text,
        settings: await readSettings({ dir: bundle.request.repo }),
        signal,
      });
      print([visible(answer)]);
      note(`Answered by ${model} with ${tokenText(tokens)}. Nothing has checked this answer.`);
      answered += 1;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
    return 1;
  } finally {
    for (const name of SIGNALS) process.off(name, cancel);
  }
  if (answered > 0 || process.stdin.isTTY) return 0;
  throw new OperatorError('question: none was given.', 'Give it after the run, or on standard input.');
}

async function* typedQuestions(signal: AbortSignal): AsyncGenerator<string> {
  const invite = () => process.stdin.isTTY && process.stderr.write('? ');
  if (process.stdin.isTTY) note('Ask a question a line. Ctrl-D ends.');
  invite();
  for await (const line of createInterface({ input: process.stdin, signal })) {
    if (line.trim()) yield line;
    invite();
  }
}
