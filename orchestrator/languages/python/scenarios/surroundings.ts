// What a saved test needs of the file that its scenario was cut from.
import type { Text } from '../../../text/text.ts';
import { childOf, declaredBy, definitionIn, descendantsOf, nameOf, parse, statementsOf } from './tree.ts';
import type { Node } from './tree.ts';

/** A runner finds these by itself. */
const IS_IMPLICIT = /^\w*testmark\b|^def (set_?up|tear_?down)|^@.*autouse|^from \S+ import \*|__future__/i;

/** The statements that `test` needs, without the file's own tests. Where it has an `owner`, it is put into that class. */
export function surroundingsOf(
  { text }: Text,
  test: string,
  owner: string | null,
  isScript: boolean,
): { imports: string[]; rest: string[] } {
  const statements = statementsOf(parse(text).root)
    .filter((node) =>
      isScript ? node.type === 'ImportStatement' : !isTest(node) && !/^(if __name__|['"])/.test(node.text),
    )
    .map((node) => {
      const isBranching = /^(If|Try)Statement$/.test(node.type);
      const declares = (isBranching ? descendantsOf(node) : [node]).flatMap(declaredBy);
      const isForItsEffect = /^ *#.*\bnoqa(?!: E402)/.test(text.slice(node.end, node.end + 40));
      return {
        isImport: node.type === 'ImportStatement',
        declares,
        text: withoutTests(node, declares[0] === owner ? test : undefined),
        isNeeded:
          isForItsEffect ||
          IS_IMPLICIT.test(node.text) ||
          (declares.length === 0 && !/\b(Test\w*|\w+Tests?)\b/.test(node.text)),
      };
    });

  const words = new Set([owner, ...(test.match(/\w+/g) ?? [])]);
  for (let known = 0; known < words.size;) {
    known = words.size;
    for (const statement of statements) {
      statement.isNeeded ||= statement.declares.some((name) => words.has(name));
      for (const word of (statement.isNeeded && !statement.isImport && statement.text.match(/\w+/g)) || [])
        words.add(word);
    }
  }
  const kept = statements.filter(({ isNeeded }) => isNeeded);
  const count = [...kept, { isImport: false }].findIndex(({ isImport }) => !isImport);
  const texts = kept.map((statement) => statement.text);
  return { imports: texts.slice(0, count), rest: texts.slice(count) };
}

const isTest = (node: Node): boolean =>
  definitionIn(node)?.type === 'FunctionDefinition' &&
  nameOf(definitionIn(node)).startsWith('test') &&
  !/^@.*fixture/.test(node.text);

function withoutTests(node: Node, test: string | undefined): string {
  const definition = definitionIn(node);
  const body = definition?.type === 'ClassDefinition' ? childOf(definition, 'Body') : undefined;
  const members = statementsOf(body);
  if (!body || (!test && !members.some(isTest))) return node.text;
  const indent = /\n([ \t]+)$/.exec(body.text.slice(0, (members[0]?.start ?? 0) - body.start))?.[1] ?? '    ';
  const kept = members.filter((member) => !isTest(member) && member.text !== 'pass').map(({ text }) => text);
  const all = [...kept, ...(test ? [test.replaceAll('\n', `\n${indent}`)] : [])];
  return `${node.text.slice(0, body.start - node.start)}:\n${indent}${all.join(`\n\n${indent}`) || 'pass'}`;
}
