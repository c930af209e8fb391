// Runs before every test file. `pnpm test` puts the development dependencies' `codex` and `claude` on PATH, and
// `--engine auto` and `doctor` start them. They must find neither this machine's login nor anything to call.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { offlineClaude } from './scripted-messages.ts';
import { writeCodexHome } from './scripted-model.ts';

const home = writeCodexHome(fs.mkdtempSync(path.join(os.tmpdir(), 'rx-codex-')), {});
process.env.CODEX_HOME = home;
for (const name of Object.keys(process.env))
  if (/^(CODEX_(?!HOME$)|OPENAI_|CLAUDE|ANTHROPIC_|SLACK_|GITHUB_)/.test(name)) delete process.env[name];
Object.assign(process.env, offlineClaude(path.join(home, 'claude')));
afterAll(() => fs.rmSync(home, { recursive: true, force: true }));
