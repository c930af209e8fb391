// The process that one plugin lives in. Whatever the plugin does to it, ReplayX goes on and can end it.
import { messageOf } from '../../contracts/errors.ts';
import { checked } from '../checked.ts';
import { Exported } from '../exported.ts';
import type { Description } from '../exported.ts';
import type { Patch, Plugin, Receipt } from '../index.ts';
import type { Call, Calls, Question, Reply } from '../messages.ts';
import { importPlugin } from './import-plugin.ts';

let plugin: Plugin | undefined;
let questions = 0;
const waiting = new Map<number, (reply: Reply) => void>();
const send = (message: Question | Reply) => process.send?.(message);

// Ctrl-C is for ReplayX, which then ends this process.
process.on('SIGINT', () => undefined).on('disconnect', () => process.exit());
process.on('message', (message: Call | Reply) => {
  const { id } = message;
  if (message.type === 'reply') return waiting.get(id)?.(message);
  answer(message)
    .then((value) => send({ type: 'reply', id, value }))
    .catch((error: unknown) => send({ type: 'reply', id, error: messageOf(error) }));
});

async function answer({ id, method, input }: Call): Promise<unknown> {
  if (method === 'load') return load(input);
  const named = <T extends { name: string }>(parts: T[] = []) => parts.find(({ name }) => name === input.name);
  switch (method) {
    case 'prepare': {
      const runner = named(plugin?.runners);
      return runner?.prepare ? runner.prepare(input.command) : {};
    }
    case 'read':
      return named(plugin?.runners)?.read(input.command);
    case 'check':
      return named(plugin?.gates)?.check({ ...input.patch, ...questionsDuring(id) });
    case 'reports':
      return named(plugin?.sources)?.read(input.payload);
  }
}

async function load(input: Calls['load']): Promise<Description> {
  const imported = await importPlugin(input);
  if (imported.plugin === undefined) throw new Error('it has no default export');
  const description = checked('its default export', imported.plugin, Exported);
  plugin = imported.plugin as Plugin;
  return { ...description, digest: imported.digest };
}

function questionsDuring(during: number): Pick<Patch, 'read' | 'run'> {
  const ask = <T>(input: object) =>
    new Promise<T>((resolve, reject) => {
      const id = ++questions;
      waiting.set(id, (reply) => ('error' in reply ? reject(new Error(reply.error)) : resolve(reply.value as T)));
      send({ type: 'question', id, during, input });
    });
  return {
    read: (side, file) => ask<string | null>({ method: 'read', side, file }),
    run: (side, command, options) => ask<Receipt>({ method: 'run', side, command, seconds: options?.seconds }),
  };
}
