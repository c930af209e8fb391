import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import { PACKAGE_ROOT } from '../contracts/installation.ts';
import { git, tryGit } from '../workspace/git.ts';

const SHOP = path.join(PACKAGE_ROOT, 'demo_app');
const HISTORY = path.join(SHOP, 'history');
const AUTHOR = 'Demo Shop <shop@example.invalid>';
const NO_USER_CONFIG = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

const ShopCommit = z.strictObject({
  date: z.iso.datetime(),
  message: z.string(),
  files: z.array(z.string()).default([]),
  earlier: z.string().optional(),
  tag: z.string().optional(),
});
type ShopCommit = z.infer<typeof ShopCommit>;
type Rewrite = (text: string) => string;

/**
 * Builds the demo shop and its history into `dir`, with the same hashes on every machine, and returns its absolute path.
 * An up-to-date build is left alone; any other build has its `main` reset. Paths and contents pass through `rewrite`.
 * `lists` are the folders of the shop whose commits.yaml give the commits.
 */
export async function buildDemoRepository(
  dir: string,
  rewrite: Rewrite = (text) => text,
  lists = ['history'],
): Promise<string> {
  const cwd = path.resolve(dir);
  const options = { cwd, env: NO_USER_CONFIG };
  const stampFile = path.join(cwd, '.git', 'demo-build');
  const commits = lists.flatMap((list) =>
    z.array(ShopCommit).parse(parse(fs.readFileSync(path.join(SHOP, list, 'commits.yaml'), 'utf8'))),
  );
  const stream = commits.map((commit) => importCommands(commit, rewrite)).join('');
  const stamp = async () => `${sha256(stream)} ${(await tryGit(['rev-parse', 'HEAD'], options)).stdout.toString()}`;

  if (!fs.existsSync(stampFile)) claim(cwd, stampFile);
  else if (fs.readFileSync(stampFile, 'utf8') === (await stamp())) return cwd;

  await git(['init', '--quiet', '--template=', '--object-format=sha1', '--initial-branch=main'], options);
  await git(['fast-import', '--quiet', '--force'], { ...options, input: stream });
  await git(['checkout', '--quiet', '--force', 'main'], options);
  fs.writeFileSync(stampFile, await stamp());
  return cwd;
}

/** Marks an empty folder as the demo's before git runs, so that an interrupted build can be finished. */
function claim(dir: string, stampFile: string): void {
  if (fs.existsSync(dir) && fs.readdirSync(dir).length > 0)
    throw new OperatorError(`${dir} holds files that are not the demo shop.`, 'Move them, or choose an empty folder.');
  fs.mkdirSync(path.dirname(stampFile), { recursive: true });
  fs.writeFileSync(stampFile, '');
}

/** One commit in the language of `git fast-import`. */
function importCommands({ date, message, files, earlier, tag }: ShopCommit, rewrite: Rewrite): string {
  const put = (root: string, file: string) =>
    `M 100644 inline ${rewrite(file)}\n${data(rewrite(fs.readFileSync(path.join(root, file), 'utf8')))}`;
  const earlierRoot = earlier && path.join(HISTORY, earlier);
  return [
    `commit refs/heads/main\ncommitter ${AUTHOR} ${Date.parse(date) / 1000} +0000\n${data(`${message.trim()}\n`)}`,
    ...files.map((file) => put(SHOP, file)),
    ...(earlierRoot ? filesIn(earlierRoot).map((file) => put(earlierRoot, file)) : []),
    tag ? `reset refs/tags/${tag}\nfrom refs/heads/main\n` : '',
  ].join('');
}

function filesIn(root: string): string[] {
  const names = fs.readdirSync(root, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => fs.statSync(path.join(root, name)).isFile()).sort();
}

/** A checkout with CRLF line ends must give the same hashes. */
function data(text: string): string {
  const content = text.replaceAll('\r\n', '\n');
  return `data ${Buffer.byteLength(content)}\n${content}\n`;
}
