// Cuts a test file into scenarios. Each is one test, with the hooks and declarations that it needs, as plain statements.
import { ancestorsOf, descendantsOf, isFunction, nameOf, rootOf } from '../syntax/nodes.ts';
import type { FunctionNode } from '../syntax/nodes.ts';
import type { Node, Source } from '../syntax/source.ts';
import { declarationOf } from './declarations.ts';
import type { Declaration } from './declarations.ts';
import { bindingsOf, joined, partOf } from './parts.ts';
import type { Part } from './parts.ts';
import { declaredBy, namesIn } from './test-file.ts';
import type { TestFile } from './test-file.ts';

const [MOST_ROWS, MOST_DEPTH] = [40, 12];

/** What stands before the tests of a block. */
interface Setting {
  parts: Part[];
  hooks: Part[];
  depth: number;
}

/** The values that a scenario gives to `see`, as code. */
type Evaluate = (text: string) => Promise<string[]>;

export function cut({ source, head }: TestFile, evaluate: Evaluate): Promise<string[]> {
  const statements = source.program.body.filter((node) => !head.includes(node));
  const start = { parts: [], hooks: [], depth: 0 };
  if (statements.some(declaresTests)) return new Cutter(source, evaluate).block(statements, start);
  return Promise.resolve([
    joined(
      [],
      inlineMain(statements).flatMap((node) => partOf(node, source)),
    ),
  ]);
}

const declaresTests = (node: Node): boolean =>
  descendantsOf(node).some(
    (part) => part.type === 'CallExpression' && /test|skipped/.test(declarationOf(part)?.kind ?? ''),
  );

function callIn(statement: Node): Node | undefined {
  const value = statement.type === 'ExpressionStatement' ? statement.expression : statement;
  return value.type === 'AwaitExpression' ? value.argument : value;
}

const bodyOf = ({ body }: { body: Node | null }): Node[] =>
  body?.type === 'BlockStatement' ? body.body : body ? [body] : [];

/** A script that only calls its `main` is that function's statements. */
function inlineMain(statements: Node[]): Node[] {
  const last = statements.at(-1);
  const call = last && callIn(last);
  const root = call?.type === 'CallExpression' ? rootOf(call) : undefined;
  const main = isFunction(root) ? root : statements.find((node) => isFunction(node) && node.id?.name === nameOf(root));
  // A last call that is not waited for still keeps the script's process alive.
  if (!isFunction(main) || main.params.length > 0)
    return call?.type === 'CallExpression' ? [...statements.slice(0, -1), call] : statements;
  return [...statements.slice(0, -1).filter((node) => node !== main), ...bodyOf(main)];
}

class Cutter {
  constructor(
    private readonly source: Source,
    private readonly evaluate: Evaluate,
  ) {}

  async block(statements: Node[], outer: Setting): Promise<string[]> {
    if (outer.depth > MOST_DEPTH) return [];
    const makers = statements.filter((node) => declaredBy(node).length > 0 && declaresTests(node));
    const isMaking = (node: Node) => declaresTests(node) || this.makerOf(node) !== undefined;
    const setting = { parts: [...outer.parts], hooks: [...outer.hooks], depth: outer.depth + 1 };
    const others = statements.filter((node) => !makers.includes(node));
    for (const node of others.filter((one) => !isMaking(one))) {
      const call = callIn(node);
      const hook = call?.type === 'CallExpression' ? declarationOf(call) : undefined;
      if (hook) setting.hooks.push(...this.hook(hook));
      else setting.parts.push(...partOf(node, this.source));
    }
    const scenarios: string[] = [];
    for (const node of others.filter(isMaking)) scenarios.push(...(await this.statement(node, setting)));
    return scenarios;
  }

  private async statement(node: Node, setting: Setting): Promise<string[]> {
    if (node.type === 'BlockStatement') return this.block(node.body, setting);
    if (node.type === 'IfStatement') return this.block([node.consequent], setting);
    if (
      (node.type === 'ForOfStatement' || node.type === 'ForInStatement') &&
      node.left.type === 'VariableDeclaration'
    ) {
      const names = node.left.declarations.map(({ id }) => id);
      return this.rows(node.right, setting, { names, isKeys: node.type === 'ForInStatement' }, (inner) =>
        this.block(bodyOf(node), inner),
      );
    }
    const call = callIn(node);
    if (call?.type !== 'CallExpression') return [];
    const declaration = declarationOf(call);
    if (declaration) return this.test(declaration, setting);
    const [callback] = call.arguments;
    if (call.callee.type === 'MemberExpression' && isFunction(callback))
      return this.rows(call.callee.object, setting, { names: callback.params.slice(0, 1) }, (inner) =>
        this.block(bodyOf(callback), inner),
      );
    const maker = this.makerOf(node);
    if (!maker) return [];
    const given = maker.params.flatMap((param, at) =>
      bindingsOf(param, call.arguments[at] ?? 'undefined', this.source),
    );
    return this.block(bodyOf(maker), { ...setting, parts: [...setting.parts, ...given] });
  }

  private async test({ kind, body, table, spreads }: Declaration, setting: Setting): Promise<string[]> {
    if (kind !== 'test') return [];
    if (!isFunction(body)) {
      const text = `await ${this.source.of(body)}((error) => see(() => error));`;
      return [joined([...setting.parts, ...setting.hooks], [{ text, declares: [], uses: namesIn(body) }])];
    }
    const run = async (inner: Setting) => {
      const statements = bodyOf(body);
      const isGroup = statements.some((node) => declaresTests(node) || this.makerOf(node));
      const own = statements.filter((node) => !declaresTests(node)).flatMap((node) => partOf(node, this.source));
      const parts = [...(table ? [] : this.doneOf(body)), ...own];
      const scenario =
        isGroup && !own.some(({ text }) => /^(await )?see\(/.test(text))
          ? []
          : [joined([...inner.parts, ...inner.hooks], parts)];
      return isGroup ? [...scenario, ...(await this.block(statements, inner))] : scenario;
    };
    return table ? this.rows(table, setting, { names: body.params, spreads }, run) : run(setting);
  }

  /** A parameter that the test calls or passes on ends it. One that it only takes fields of is the runner's context. */
  private doneOf(fn: FunctionNode): Part[] {
    const name = nameOf(fn.params.at(-1));
    const uses = descendantsOf(fn).filter(
      (node) => node.type === 'Identifier' && node.name === name && node.parent !== fn,
    );
    if (
      !name ||
      /^(t|st|ctx|context|assert)$/.test(name) ||
      uses.every(({ parent }) => parent?.type === 'MemberExpression')
    )
      return [];
    return [{ text: `const ${name} = (error) => see(() => error);`, declares: [name], uses: [] }];
  }

  private hook({ kind, body }: Declaration): Part[] {
    if (!isFunction(body)) return [];
    const [text, uses] = [this.source.of(body).replace(/^(async )?function ?\w*(\(.*?\))/, '$1$2 =>'), namesIn(body)];
    const call =
      body.params.length > 0 && !/^\{|^t$/.test(this.source.of(body.params[0] ?? body))
        ? `new Promise(${text})`
        : undefined;
    if (kind === 'after')
      return [{ text: `after(${call ? `() => ${call}` : text});`, declares: [], uses, isCleanUp: true }];
    if (call) return [{ text: `await ${call};`, declares: [], uses }];
    return bodyOf(body).flatMap((node) => partOf(node, this.source));
  }

  /** The function of this file that a statement calls in order to declare tests. */
  private makerOf(statement: Node): FunctionNode | undefined {
    const call = callIn(statement);
    if (call?.type !== 'CallExpression' || call.callee.type !== 'Identifier' || declarationOf(call)) return undefined;
    const value = this.valueOf(call.callee);
    return isFunction(value) && declaresTests(value) ? value : undefined;
  }

  /** What a name stands for, as the nearest block around it declares. */
  private valueOf(node: Node): Node | undefined {
    if (node.type !== 'Identifier') return node;
    for (const block of ancestorsOf(node)) {
      const found = (block.type === 'BlockStatement' || block.type === 'Program' ? block.body : []).find((one) =>
        declaredBy(one).includes(node.name),
      );
      if (found)
        return found.type === 'VariableDeclaration'
          ? (found.declarations.find(({ id }) => nameOf(id) === node.name)?.init ?? undefined)
          : found;
    }
    return undefined;
  }

  /** The tests of each row of a table. One that is not written out is read by running what makes it. */
  private async rows(
    table: Node,
    setting: Setting,
    { names, isKeys, spreads }: { names: Node[]; isKeys?: boolean; spreads?: boolean },
    testsOf: (setting: Setting) => Promise<string[]>,
  ): Promise<string[]> {
    const written = this.valueOf(table);
    const isWritten =
      written?.type === 'ArrayExpression' &&
      !isKeys &&
      written.elements.every((row) => row && row.type !== 'SpreadElement');
    const [list, uses] = [
      isKeys ? `Object.keys(${this.source.of(table)})` : `[...${this.source.of(table)}]`,
      namesIn(table),
    ];
    const rows: (Node | string)[] = isWritten
      ? written.elements.filter((row) => row !== null)
      : (
          await this.evaluate(
            joined(setting.parts, [{ text: `for (const row of ${list}) see(() => row);`, declares: [], uses }]),
          )
        ).map((row, at) => (/\[(function|object|nested)\]|Error\(/.test(row) ? `${list}[${at}]` : row));
    const stride = Math.ceil((rows.length * setting.depth) / (2 * MOST_ROWS));
    const scenarios: string[] = [];
    for (const row of rows.filter((_, at) => at % stride === 0)) {
      const isList = typeof row === 'string' ? /^\[(?!\.\.\.)/.test(row) : row.type === 'ArrayExpression';
      const given = bindingsOf(spreads && isList ? names : (names[0] ?? []), row, this.source);
      const parts = typeof row === 'string' && row.startsWith(list) ? given.map((part) => ({ ...part, uses })) : given;
      scenarios.push(...(await testsOf({ ...setting, parts: [...setting.parts, ...parts] })));
    }
    return scenarios;
  }
}
