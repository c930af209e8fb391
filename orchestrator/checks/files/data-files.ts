// A data file is a check when it holds what checks expect, and the product's when the product reads it.
import { isBuiltin } from 'node:module';
import path from 'node:path';
import type { Receipt } from '../../contracts/receipt.ts';
import { languageOf } from '../../languages/index.ts';
import { importsOf } from '../../languages/javascript/syntax/nodes.ts';
import { parseSource } from '../../languages/javascript/syntax/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { listedAs, localPath } from './check-files.ts';
import type { CheckFiles } from './check-files.ts';
import { inProductFolder, inTestFolder, isAside, isManifest, isProgramText, isProse, isRunnerConfig } from './names.ts';
import { referencedFiles, textsWith } from './references.ts';
import { RUNNER_PACKAGES } from '../../runners/index.ts';
import { escaped } from '../../text/pattern.ts';

const BUILDS_A_PATH = /join|resolve|dir|path|glob|URL|\$\{|\*/i;
const TEST_TOOLS = new Set([...RUNNER_PACKAGES, 'chai', 'ava', 'ajv', 'zod', 'yaml', 'js-yaml']);

/** `checks`, corrected for those of `files` that are data. `receipts` show who read what. */
export async function withDataFiles(
  workspace: Workspace,
  tree: string,
  checks: CheckFiles,
  { files, receipts }: { files: string[]; receipts: Receipt[] },
): Promise<CheckFiles> {
  const { store, project } = workspace;
  const local = (file: string) => localPath(project.folder, file);
  const [inTree, contents, listed] = [await store.entries(tree), await store.texts(tree, files), listedAs(workspace)];
  const isTable = (file: string) =>
    languageOf(file)?.imports &&
    !file.endsWith('sx') &&
    !inProductFolder(local(file)) &&
    !/\(|=>/.test(contents.get(file) ?? '(');
  const data = files.filter(
    (file) =>
      (!isProgramText(file) || (isTable(file) && !checks.has(file))) &&
      ![isManifest, isRunnerConfig, inTestFolder].some((is) => is(local(file))) &&
      !listed(file),
  );
  const texts = await textsWith(
    store,
    tree,
    data.flatMap((file) => [path.parse(file).name, path.basename(path.dirname(file))]).filter((word) => word !== '.'),
  );
  const code = [...texts].filter(([user]) => !isProse(user) && (checks.has(user) || !isAside(local(user))));
  const reads = receipts.flatMap((receipt) => Object.entries(receipt.reads ?? {}));

  const usersOf = (file: string, isCheck: boolean) => {
    const [folder, ending] = [path.dirname(file), path.extname(file)];
    const own = code.filter(([user]) => user !== file && checks.has(user) === isCheck);
    const readers = (wanted: (read: string) => boolean) =>
      reads.flatMap(([read, users]) => (wanted(read) ? users : [])).filter((user) => checks.has(user) === isCheck);
    const naming = (names: (user: string, text: string) => boolean) =>
      own.filter(([user, text]) => names(user, text)).map(([user]) => user);
    return {
      read: readers((read) => read === file),
      named: naming((user, text) => namesFile(text, file) || referencedFiles(user, text, inTree).includes(file)),
      readBeside: readers((read) => folder !== '.' && path.dirname(read) === folder && read.endsWith(ending)),
      namedFolder: naming((_, text) => folder !== '.' && namesFolder(text, folder)),
    };
  };

  async function isExpected(file: string): Promise<boolean> {
    const [check, product] = [usersOf(file, true), usersOf(file, false)];
    if (product.named.some(isProgramText)) return false;
    // The product also reads a fixture that a check hands to it.
    if (checks.has(file))
      return (
        product.read.length === 0 ||
        [check.read, check.named, check.namedFolder].flat().length > 0 ||
        (!checks.isInferred(file) && product.namedFolder.length === 0)
      );
    if (product.read.length > 0 || (file.endsWith('.sql') && !/expect|golden/.test(file))) return false;
    const isProductFolder = product.namedFolder.length > 0 || product.readBeside.length > 0;
    const users = [...check.named, ...(isProductFolder ? [] : [...check.readBeside, ...check.namedFolder])];
    if (product.namedFolder.length === 0 || product.readBeside.length > 0) users.push(...check.read);
    return [...(await store.texts(tree, users))].some(([user, text]) => runsProduct(user, text, file));
  }

  const roles = new Map(await Promise.all(data.map(async (file) => [file, await isExpected(file)] as const)));
  const has = (file: string) => roles.get(file) ?? checks.has(file);
  return {
    has,
    all: [...inTree.keys()].filter(has),
    isInferred: (file) => checks.isInferred(file) || (roles.get(file) === true && !checks.has(file)),
  };
}

const namesFile = (text: string, file: string): boolean =>
  file.includes('.') && new RegExp(`(?<![\\w.-])${escaped(path.basename(file))}(?![\\w-])`).test(text);

/** As the start of a path whose end is worked out, and not as part of another file's name. */
function namesFolder(text: string, folder: string): boolean {
  const name = escaped(path.basename(folder));
  const pattern = new RegExp(`['"\`/ ]${name}(?:/?['"\`](?!\\s*[,/]\\s*['"][\\w-]+\\.\\w+['"])|/[*$%{])`);
  return text.split('\n').some((line) => pattern.test(line) && BUILDS_A_PATH.test(line));
}

/** A check that runs nothing of the project holds the data to its own expectations: the data is what it checks. */
function runsProduct(check: string, text: string, data: string): boolean {
  const source = parseSource(check, text);
  if (!source || /\bimport\(/.test(text)) return true;
  return importsOf(source).some(
    (name) =>
      /child_process|http|^(node:)?net$/.test(name) ||
      !(isBuiltin(name) || TEST_TOOLS.has(name) || path.parse(name).name === path.parse(data).name),
  );
}
