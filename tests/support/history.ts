import { execFileSync } from 'node:child_process';

/** By path: a file's text, a file with its git mode, or null to delete. */
export type Changes = Record<string, string | { mode: string; text: string } | null>;

/** Makes a repository in `dir` with one commit for each set of changes, far quicker than committing them. */
export function importCommits(dir: string, commits: Changes[]): string {
  const input = commits.flatMap((changes, index) => [
    `commit refs/heads/main\ncommitter Test <test@example.invalid> ${1_700_000_000 + index} +0000\n`,
    data(`Change ${index}`),
    ...Object.entries(changes).map(([name, change]) => {
      if (change === null) return `D ${name}\n`;
      const { mode, text } = typeof change === 'string' ? { mode: '100644', text: change } : change;
      return mode === '160000' ? `M ${mode} ${'1'.repeat(40)} ${name}\n` : `M ${mode} inline ${name}\n${data(text)}`;
    }),
  ]);
  execFileSync('git', ['init', '--quiet', '--initial-branch=main', dir]);
  execFileSync('git', ['fast-import', '--quiet'], { cwd: dir, input: input.join('') });
  execFileSync('git', ['reset', '--quiet', '--hard'], { cwd: dir });
  return dir;
}

const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
