import os from 'node:os';
import path from 'node:path';
import { existing, inCache, inConfig, inHome, folderOf, textOf, whole } from '../../workspace/toolchain/tool.ts';
import type { Tool } from '../../workspace/toolchain/tool.ts';

/** GOPROXY and GOAUTH are left out, since they may hold a login. */
const SETTINGS =
  'GO(ROOT|PATH|BIN|CACHE|MODCACHE|FLAGS|TOOLCHAIN|EXPERIMENT|DEBUG|AMD64|ARM64|PRIVATE|NOSUMDB|111MODULE)|CGO_\\w+';

const isApple = () => os.platform() === 'darwin';

/** What `go env -w` stored, under what the environment says. */
function settings(): Record<string, string> {
  const file = folderOf('GOENV', isApple() ? inHome('Library/Application Support/go/env') : inConfig('go/env'));
  const stored = [...(textOf(file) ?? '').matchAll(/^(\w+)=(.*)$/gm)].map(
    ([, name = '', value]) => [name, value] as const,
  );
  const isKept = new RegExp(`^(${SETTINGS})$`);
  return Object.fromEntries(
    [...stored, ...Object.entries(process.env)].flatMap(([name, value]) =>
      value && isKept.test(name) ? [[name, value] as const] : [],
    ),
  );
}

const go: Tool = {
  variables: [SETTINGS, 'GOENV_(ROOT|VERSION)'],
  pins: { '.go-version': whole },
  usedBy: /\.go$/,
  needs({ root, tracked }) {
    const { GOCACHE, GOMODCACHE, GOFLAGS = '', ...rest } = settings();
    const workspace = rest.GOPATH?.split(':')[0] ?? inHome('go');
    const modules = GOMODCACHE ?? path.join(workspace, 'pkg/mod');
    const builds = GOCACHE ?? (isApple() ? inHome('Library/Caches/go-build') : inCache('go-build'));
    // A Makefile may put the variable on the command line of `go build`, which refuses a flag for tests.
    const isPassedOn = tracked.some(
      (file) => /[Mm]akefile$|\.mk$/.test(file) && /\$[({]GOFLAGS/.test(textOf(path.join(root, file)) ?? ''),
    );
    return {
      env: (seen) => ({
        ...rest,
        ...existing({ GOMODCACHE: modules }),
        GOCACHE: seen(builds),
        // The build cache also holds test results, and a result that was only looked up was not seen.
        GOFLAGS: isPassedOn ? GOFLAGS : `-count=1 ${GOFLAGS}`.trim(),
      }),
      installations: rest.GOROOT ? [rest.GOROOT] : [],
      // Its clones of private modules name their remotes, with any login.
      credentials: [path.join(modules, 'cache/vcs')],
      caches: [
        { folder: modules, fixed: 'all' },
        { folder: path.join(workspace, 'pkg/sumdb') },
        // Entries are named by the content that they were built from.
        { folder: builds, fixed: /-[ad]$/ },
      ],
    };
  },
};

export const tools = [go];
