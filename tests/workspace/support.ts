import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { bubblewrap } from '../../orchestrator/workspace/sandboxes/bubblewrap/index.ts';
import type { Sandbox } from '../../orchestrator/workspace/sandboxes/sandbox.ts';
import { TOOL_VARIABLE } from '../../orchestrator/workspace/toolchain/index.ts';
import { setEnv } from '../support/env.ts';
import { git, scratch, write } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';

/** Opens a workspace on `repo`. The answer runs a command, on HEAD unless told otherwise, and gives its receipt. */
export async function open(repo, settings = {}, home = scratch(), sandbox?) {
  const workspace = await openWorkspace(repo, { home, sandbox, settings: Settings.parse(settings) });
  onTestFinished(() => workspace.close());
  const tree = git(repo, 'rev-parse', 'HEAD^{tree}').trim();
  let count = 0;
  return async (command, more = {}) =>
    (await workspace.run({ label: `run.${count++}`, command, tree, seconds: 20, ...more })).receipt;
}

/** A workspace on `repo`. `say` gives a command's output, and `treeWith` makes a tree from HEAD. */
export async function openTrees(repo, options = {}) {
  const workspace = await openWorkspace(repo, options);
  onTestFinished(() => workspace.close());
  const { store, project } = workspace;
  let count = 0;
  return {
    workspace,
    treeWith: (files) => store.withContents(project.head, new Map(Object.entries(files))),
    say: async (command, tree = project.head, more = {}) =>
      (await workspace.run({ label: `say.${count++}`, command, tree, seconds: 60, bare: true, ...more })).receipt.output
        .tail,
  };
}

/** Writes programs, as `{ path: text }`. */
export function install(dir, files) {
  write(dir, files);
  for (const name of Object.keys(files)) fs.chmodSync(path.join(dir, name), 0o755);
}

/** An empty home for the operator, where no variable leads to the machine's own tools. */
export function newHome(onPath: string[] = []) {
  const home = scratch();
  const own = Object.keys(process.env).filter((name) => TOOL_VARIABLE.test(name) || name.startsWith('XDG_'));
  const PATH = [...onPath.map((folder) => path.resolve(home, folder)), process.env.PATH].join(':');
  const RUSTUP_HOME = process.env.RUSTUP_HOME ?? path.join(os.homedir(), '.rustup');
  setEnv({ ...Object.fromEntries(own.map((name) => [name, undefined])), HOME: home, PATH, RUSTUP_HOME });
  return home;
}

export const OVERLAYS = ['with overlays', 'without overlays'];

/** This machine's bubblewrap, or the same on a kernel that refuses it overlays. */
export async function bubblewrapWith(overlays: string) {
  if (overlays === 'without overlays') {
    const [dir, real] = [scratch(), execSync('command -v bwrap', { encoding: 'utf8' }).trim()];
    install(dir, { bwrap: `#!/bin/sh\ncase "$*" in *--overlay-src*|*--cap-add*) exit 1 ;; esac\nexec ${real} "$@"\n` });
    setEnv({ PATH: `${dir}:${process.env.PATH}` });
  }
  const sandbox = (await bubblewrap.detect()) as Sandbox;
  expect(Boolean(sandbox.overlay)).toBe(overlays === 'with overlays');
  return sandbox;
}

/** Each file's path and digest, to show that a folder is as it was. */
export const digestOf = (dir) => execSync('find . -type f -exec cksum {} + | sort', { cwd: dir, encoding: 'utf8' });
