import { execFileSync, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '../../orchestrator/contracts/installation.ts';

const PATIENCE_MILLISECONDS = 600_000;

const SHOP = {
  'price.js': `exports.price = (count) => {
  if (count > 10) return count * 9;
  return count * 10;
};
`,
  'price.test.js': `const assert = require('node:assert');
const { test } = require('node:test');
const { price } = require('./price.js');
test('full price', () => assert.deepEqual([price(9), price(9.5)], [90, 95]));
test('discount', () => assert.equal(price(11), 99));
`,
  'repro.js': `require('node:assert').equal(require('./price.js').price(10), 90);\n`,
  'replayx.yaml': 'commands:\n  failing: node repro.js\n  suite: node price.test.js\nbudgets:\n  trials: 30\n',
};

/** A repository whose run ends `passed` with little work. */
export function makeShop(dir: string): string {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: dir,
      env: { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null' },
    });
  fs.mkdirSync(dir, { recursive: true });
  for (const [name, text] of Object.entries(SHOP)) fs.writeFileSync(path.join(dir, name), text);
  git('init', '--quiet', '--initial-branch=main', '--template=');
  git('add', '--all');
  git('commit', '--quiet', '-m', 'Add a bulk discount');
  return dir;
}

export interface Started {
  child: ChildProcess;
  output: () => string;
  isOver: () => boolean;
  kill: (signal?: NodeJS.Signals) => Promise<unknown>;
}

/** A shop, a home and a temporary folder, in one folder whose name every process of theirs carries. */
export class World {
  readonly dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rx-faults-')));
  readonly repo = makeShop(path.join(this.dir, 'shop'));
  readonly home = path.join(this.dir, 'home');
  readonly temp = path.join(this.dir, 'temp');
  readonly #started: Started[] = [];

  start(args: string[], env: Record<string, string> = {}): Started {
    fs.mkdirSync(this.temp, { recursive: true });
    const child = spawn(process.execPath, [path.join(PACKAGE_ROOT, 'dist/cli.mjs'), ...args], {
      env: { PATH: process.env.PATH, HOME: this.dir, REPLAYX_HOME: this.home, TMPDIR: this.temp, ...env },
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk: Buffer) => (output += chunk.toString()));
    const closed = once(child, 'close');
    const started: Started = {
      child,
      output: () => output,
      isOver: () => child.exitCode !== null || child.signalCode !== null,
      kill: (signal = 'SIGKILL') => (child.kill(signal), closed),
    };
    this.#started.push(started);
    return started;
  }

  processes(): { pid: number; parent: number; command: string }[] {
    return execFileSync('ps', ['-ww', '-eo', 'pid,ppid,args'], { encoding: 'utf8', maxBuffer: 2 ** 26 })
      .split('\n')
      .filter((line) => line.includes(this.dir))
      .map((line) => line.trim().split(/\s+/))
      .map(([pid, parent, ...words]) => ({ pid: Number(pid), parent: Number(parent), command: words.join(' ') }));
  }

  async remove(): Promise<void> {
    await Promise.all(this.#started.map(({ kill }) => kill()));
    fs.rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function until(
  what: string,
  holds: () => unknown,
  pause = 5,
  patience = PATIENCE_MILLISECONDS,
): Promise<void> {
  for (const latest = performance.now() + patience; !(await holds()); await sleep(pause)) {
    if (performance.now() > latest) throw new Error(`Gave up waiting until ${what}.`);
  }
}
