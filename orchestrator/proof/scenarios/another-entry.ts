import path from 'node:path';
import { quote } from 'shell-quote';
import type { Edit } from '../../contracts/theory.ts';
import { isVariable } from '../../languages/javascript/syntax/nodes.ts';
import type { Source } from '../../languages/javascript/syntax/source.ts';
import { applyEdits } from '../../text/edits.ts';
import type { Launch } from '../../workspace/records.ts';
import type { MakeScenarios } from './scenario.ts';

/** The check under another name in another folder, with other arguments and function names, started by another module. */
export const anotherEntry: MakeScenarios = ({ review, trace, checks, given }) => {
  const [launch] = trace.launches;
  const source = checks.find(({ file }) => file === launch?.entry);
  if (!launch || !source || trace.launches.length > 1 || review.subject.repro.tests.length > 0) return [];

  const folder = packageFolderOf(source.file);
  const moved = path.join(folder, `order-service${path.extname(source.file)}`);
  const starter = path.join(folder, 'order-server.mjs');
  const text = movedTo(source, folder);
  const args = /\bargv\b/.test(given) ? [] : ['serve', '--port=8080'];
  const name = 'when it is started under another file name, with other arguments';
  const command = (entry: string) => launchCommand(review.subject.workspace.project.folder, launch, entry, args);
  return [
    {
      name,
      command: command(starter),
      rewrites: () =>
        new Map([
          [moved, text],
          [starter, `await import('./${path.basename(moved)}');\n`],
        ]),
    },
    { name, command: command(moved), rewrites: () => new Map([[moved, text]]) },
  ];
};

/** The command that starts `entry` as the launch started its own. */
export function launchCommand(
  projectFolder: string,
  { cwd, execArgv, args }: Launch,
  entry: string,
  moreArgs: string[] = [],
): string {
  const flags = execArgv.filter((flag) => !flag.startsWith('--test') || flag.startsWith('--test-name-pattern='));
  const node = quote(['node', ...flags, path.relative(cwd, entry), ...args, ...moreArgs]);
  return cwd === projectFolder ? node : `cd ${quote([path.relative(projectFolder, cwd)])} && ${node}`;
}

/** The folder above the tests, where packages still resolve as they did. */
const packageFolderOf = (file: string): string =>
  path.dirname(file).replace(/(^|\/)(tests?|__tests__|spec|e2e|scripts)(\/.*)?$/, '') || '.';

function movedTo(source: Source, folder: string): string {
  const back = path.relative(folder, path.dirname(source.file)) || '.';
  const functions = new Set(
    source.all('FunctionDeclaration').flatMap(({ id, parent }) => (id && parent?.type === 'Program' ? id.name : [])),
  );
  const isRenamed = (name: string) =>
    functions.has(name) && !source.all('Property').some(({ shorthand, key }) => shorthand && source.of(key) === name);

  const edits = source.nodes.flatMap((node): Edit[] => {
    const { parent } = node;
    const isSpecifier =
      parent &&
      (('source' in parent && parent.source === node) ||
        (parent.type === 'CallExpression' && /^require(\.resolve)?$/.test(source.of(parent.callee))));
    if (node.type === 'Literal' && typeof node.value === 'string' && isSpecifier && node.value.startsWith('.')) {
      const target = path.join(back, node.value);
      return [source.replace(node, JSON.stringify(target === '.' ? './' : `./${target}`))];
    }
    if (isVariable(node) && node.name === '__dirname')
      return [source.replace(node, `require('node:path').join(__dirname, ${JSON.stringify(back)})`)];
    if (node.type === 'MemberExpression' && source.of(node) === 'import.meta.url') {
      return [
        source.replace(
          node,
          `new URL(${JSON.stringify(`./${path.join(back, path.basename(source.file))}`)}, import.meta.url).href`,
        ),
      ];
    }
    if (node.type === 'MemberExpression' && source.of(node) === 'import.meta.dirname')
      return [source.replace(node, `(import.meta.dirname + ${JSON.stringify(`/${back}`)})`)];
    return isVariable(node) && isRenamed(node.name)
      ? [source.replace(node, `handle${[...functions].indexOf(node.name)}`)]
      : [];
  });
  return applyEdits(source.text, edits);
}
