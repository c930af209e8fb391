import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { cli } from './cli.ts';
import { ROOT, scratch } from './repository.ts';
import { following, status, workerOf } from './scripted-codex.ts';
import type { Script } from './scripted-codex.ts';
import { offlineClaude, scriptedMessages } from './scripted-messages.ts';

/** The folder of this platform's program, which is there even after an install that ran no scripts. */
function programs(): string {
  const scope = path.dirname(fs.realpathSync(path.join(ROOT, 'node_modules/@anthropic-ai/claude-code')));
  const folders = fs.readdirSync(scope).map((name) => path.join(scope, name));
  const found = folders.find((folder) => fs.existsSync(path.join(folder, 'claude')));
  if (!found) throw new Error('Claude Code is not installed for this platform. Run `pnpm install`.');
  return found;
}

/** A Claude Code with a home of its own, whose provider follows `script`. */
export async function scriptedClaude(script: Script) {
  const model = await scriptedMessages(following(script));
  onTestFinished(model.close);
  const home = scratch();
  const env = {
    ...offlineClaude(home, model.url),
    HOME: home,
    XDG_CACHE_HOME: home,
    ANTHROPIC_API_KEY: 'made-up-key',
    ANTHROPIC_MODEL: 'scripted',
    PATH: `${programs()}:${process.env.PATH}`,
  };
  const askedOf = (worker: string) => model.requests.filter((asked) => workerOf(asked).startsWith(worker));
  return { ...model, home, env, askedOf, cli: (repo, variables = {}) => cli(repo, { ...env, ...variables }) };
}

export const refusal = (code: number, type: string, message: string) => status(code, { type, message });
