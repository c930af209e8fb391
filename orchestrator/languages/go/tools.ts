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

const ENTRY = /-[ad]$/;
const YEAR = 365 * 24 * 60 * 60 * 1000;

/** A test's result was not seen here, so each expires as by `go clean -testcache`. Nor is the cache trimmed in a copy. */
const added = () => ({
  'testexpire.txt': `${Date.now() + YEAR}000000\n`,
  'trim.txt': `${Math.floor(Date.now() / 1000)}`,
});

const go: Tool = {
  variables: [SETTINGS, 'GOENV_(ROOT|VERSION)'],
  pins: { '.go-version': whole },
  usedBy: /\.go$/,
  needs({ tracked }) {
    const { GOCACHE, GOMODCACHE, ...rest } = settings();
    const workspace = rest.GOPATH?.split(':')[0] ?? inHome('go');
    const modules = GOMODCACHE ?? path.join(workspace, 'pkg/mod');
    const builds = GOCACHE ?? (isApple() ? inHome('Library/Caches/go-build') : inCache('go-build'));
    const hasHeaders = tracked.some((file) => /\.(h|hh|hpp|inc)$/.test(file) && !/(^|\/)vendor\//.test(file));
    return {
      env: (seen) => ({
        ...rest,
        ...existing({ GOMODCACHE: modules }),
        GOCACHE: seen(builds),
        // Go does not notice a change to a C header outside a package's folder. A flag of our own makes it build those anew.
        ...(hasHeaders && { CGO_CPPFLAGS: `-DREPLAYX_COPY ${rest.CGO_CPPFLAGS ?? ''}`.trim() }),
      }),
      installations: rest.GOROOT ? [rest.GOROOT] : [],
      // Its clones of private modules name their remotes, with any login.
      credentials: [path.join(modules, 'cache/vcs')],
      caches: [
        { folder: modules, fixed: 'all' },
        { folder: path.join(workspace, 'pkg/sumdb') },
        { folder: builds, fixed: ENTRY, compiled: hasHeaders ? undefined : ENTRY, added },
      ],
    };
  },
};

export const tools = [go];
