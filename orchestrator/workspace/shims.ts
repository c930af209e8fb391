import fs from 'node:fs';
import path from 'node:path';
import { PROBES } from '../languages/index.ts';

const LOADERS = PROBES.map(({ loader }) => loader);

// A version manager's shim may look for the system's program on PATH and find this script again, in the same process.
const HAND_OVER = `set -f; IFS=:
for folder in $PATH; do
  program=$folder/\${0##*/}
  [ -f "$program" ] && [ -x "$program" ] && [ ! "$program" -ef "$0" ] || continue
  case $folder in */shims) [ "$REPLAYX_SHIM" != "$$ $program" ] || continue; export REPLAYX_SHIM="$$ $program" ;; esac
  exec "$program" "$@"
done
echo "\${0##*/}: not found" >&2; exit 127`;

/**
 * A command that sets a probe's variable itself, as in `NODE_OPTIONS=--experimental-vm-modules jest`, drops the probes.
 * A script ahead of the real program on PATH puts them back. `folder` is where it is written, and `seenAs` where it is found.
 */
export function withShims(
  env: Record<string, string>,
  commandText: string,
  folder: string,
  seenAs: string,
): Record<string, string> {
  const needed = LOADERS.filter(({ variable }) => env[variable] && commandText.includes(`${variable}=`));
  if (needed.length === 0) return env;
  fs.mkdirSync(folder);
  for (const { variable, separator, programs } of needed) {
    const script = [
      '#!/bin/sh',
      `case "$${variable}" in *"$REPLAYX_${variable}"*) ;; *) export ${variable}="$REPLAYX_${variable}${separator}$${variable}" ;; esac`,
      HAND_OVER,
    ].join('\n');
    for (const program of programs) fs.writeFileSync(path.join(folder, program), script, { mode: 0o755 });
  }
  const kept = needed.map(({ variable }) => [`REPLAYX_${variable}`, env[variable] ?? ''] as const);
  return { ...env, ...Object.fromEntries(kept), PATH: `${seenAs}:${env.PATH}` };
}
