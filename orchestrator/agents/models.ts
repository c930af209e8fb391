import { AgentFault } from './agent.ts';
import type { Connection } from './agent.ts';
import { providerFault, switched, TROUBLES } from './provider-faults.ts';

const TRIAL_SECONDS = 120;

/** What providers put around a model's name: their own prefix, a revision, a way of routing, the size of the context. */
const DECORATION =
  /^.*\/|^([a-z-]+\.)+(?=[a-z])|(-v\d+:\d+|(?<=\.[a-z].*)-v\d+|[-:]latest|:(nitro|floor|free|online))?(\[.*\])?$/g;
/** A date, whole or in part, or a serial number such as 001. */
const SNAPSHOT = /[-@](\d{4}-?\d\d-?\d\d|\d{3,4})\b/;

/** Whether `answering` is the model that was `asked` for, as a provider may spell it. Two snapshots are two models. */
export function isSameModel(asked: string, answering: string): boolean {
  const [one, other] = [partsOf(asked), partsOf(answering)];
  return one.name === other.name && (!one.snapshot || !other.snapshot || one.snapshot === other.snapshot);
}

/** Some gateways put the version before the family, and version 4.0 is version 4. */
function partsOf(model: string): { name: string; snapshot?: string } {
  const bare = model.toLowerCase().replace(DECORATION, '');
  const parts = bare.replace(SNAPSHOT, '').split(/[-.]/);
  const isNumber = (part: string) => Number(/^\d/.test(part));
  const name = parts.toSorted((a, b) => isNumber(a) - isNumber(b)).join('-');
  return { name: name.replace(/(?<=\d)-0$/, ''), snapshot: SNAPSHOT.exec(bare)?.[1]?.replaceAll('-', '') };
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
