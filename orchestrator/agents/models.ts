import { AgentFault } from './agent.ts';
import type { Connection } from './agent.ts';
import { providerFault, switched, TROUBLES } from './provider-faults.ts';

const TRIAL_SECONDS = 120;

/** What providers put around a model's name: their own prefix, a snapshot's date, a revision, the size of the context. */
const DECORATION = /^.*\/|^([a-z-]+\.)+(?=[a-z])|[-@]\d{4}-?\d\d-?\d\d|(-v\d+:\d+|[-:]latest|\[.*\])$/g;
const SNAPSHOT = /\d{4}-?\d\d-?\d\d/;

/** Whether `answering` is the model that was `asked` for, as a provider may spell it. Two snapshots are two models. */
export function isSameModel(asked: string, answering: string): boolean {
  const [one, other] = [partsOf(asked), partsOf(answering)];
  return one.name === other.name && (!one.date || !other.date || one.date === other.date);
}

/** Some gateways put the version before the family. */
function partsOf(model: string): { name: string; date?: string } {
  const parts = model.toLowerCase().replace(DECORATION, '').split(/[-.]/);
  const isNumber = (part: string) => Number(/^\d/.test(part));
  const name = parts.toSorted((a, b) => isNumber(a) - isNumber(b)).join('-');
  return { name, date: SNAPSHOT.exec(model)?.[0].replaceAll('-', '') };
}

/** Sends the model one short request, since only its provider knows what it serves. Null when that very model answers. */
export async function tryModel(
  connection: Connection,
  choice: { model?: string; effort?: string },
): Promise<AgentFault | null> {
  const ending = new AbortController();
  const silent = providerFault(`no answer in ${TRIAL_SECONDS} s`, TROUBLES.noConnection);
  const timer = setTimeout(() => ending.abort(silent), TRIAL_SECONDS * 1000);
  try {
    const thread = await connection.startThread({ ...choice, instructions: 'Answer in one word.', tools: [] });
    await thread
      .runTurn({
        prompt: 'Say OK.',
        signal: ending.signal,
        callTool: () => Promise.resolve({ text: 'There are no tools.', isError: true }),
        onResponse: () => undefined,
        onTokens: () => undefined,
        onSwitch: (model) => ending.abort(switched(model)),
      })
      .finally(thread.close);
    return null;
  } catch (error) {
    if (error instanceof AgentFault) return error;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
