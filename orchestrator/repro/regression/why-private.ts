import fs from 'node:fs';
import { redact } from '../../text/redact.ts';
import { SECRET_PREFIX } from '../../text/secrets.ts';
import { tryGit } from '../../workspace/git.ts';

const MOST_BYTES = 64_000;

/** Why the repro must not become part of the repository; null when it may. */
export async function whyPrivate(
  root: string,
  command: string,
  files: Map<string, Buffer>,
  secrets: string[],
): Promise<string | null> {
  if (command.includes('$REPLAYX_')) return 'the repro runs only inside ReplayX.';
  if ([...files.values()].reduce((sum, { length }) => sum + length, 0) > MOST_BYTES)
    return `the repro's untracked files are over ${MOST_BYTES / 1000} kB.`;
  for (const [name, content] of [["the repro's command", command] as const, ...files]) {
    const text = content.toString();
    const masks = (within: string) => within.split('[redacted]').length;
    if (text.includes(SECRET_PREFIX) || masks(redact(text, secrets)) > masks(text))
      return `${name} seems to hold a secret.`;
    if (text.includes(root) || namesLocalPath(text)) return `${name} names a path of this machine.`;
  }
  if (files.size === 0) return null;
  const input = [...files.keys()].map((file) => `${file}\0`).join('');
  const env = { GIT_LITERAL_PATHSPECS: '0' };
  const { ok, stdout } = await tryGit(['check-ignore', '-z', '--stdin'], { cwd: root, input, env });
  return ok ? `git ignores ${stdout.toString().split('\0')[0]}, which the repro needs.` : null;
}

/** A route such as `/api/orders` is no path here, and every machine has `/dev/null` and `/usr/bin/env`. */
const namesLocalPath = (text: string): boolean =>
  (text.match(/(?<=^|[\s"'`=(]|file:\/\/)\/[\w.-]+\/[\w.@-]+/g) ?? []).some(
    (start) => !/^\/(dev|bin|usr\/bin)\b/.test(start) && fs.existsSync(start),
  );
