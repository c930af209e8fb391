import { LineCounter, parseDocument, visit } from 'yaml';
import type { Node } from 'yaml';
import type * as z from 'zod';
import { messageOf, OperatorError } from '../contracts/errors.ts';
import { MOST_PROBLEMS_SHOWN, problemsIn } from '../text/problems.ts';
import { decodeExactly } from '../text/read-file.ts';

const SYNTAX_STEP =
  'Write plain JSON or YAML, without code fences, // comments or no-break spaces. Quote text that holds ": ".';

/** Reads a JSON or YAML file that a person wrote. A field that is left empty counts as left out. */
export function readDocument<T>(file: string, bytes: Uint8Array, schema: z.ZodType<T>): T {
  const value = parseText(file, decodeExactly(file, bytes).replace(/\r\n?/g, '\n'));
  return validate(`${file}: `, value ?? {}, schema);
}

/** Checks an operator's input, and names each wrong field after `prefix`. */
export function validate<T>(
  prefix: string,
  value: unknown,
  schema: z.ZodType<T>,
  next = 'Correct it and run the command again.',
): T {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  throw new OperatorError(`${prefix}${problemsIn(result.error)}.`, next);
}

function parseText(file: string, text: string): unknown {
  const lineCounter = new LineCounter();
  const refuse = (offset: number, problem: string, next: string): never => {
    throw new OperatorError(`${file}, line ${lineCounter.linePos(offset).line}: ${problem}.`, next);
  };
  const startOf = (node: unknown): number => (node as Node | null)?.range?.[0] ?? 0;
  // The library's own check of keys takes quadratic time, and its pretty errors quote text that may be secret.
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  const [error] = document.errors;
  if (error?.code === 'MULTIPLE_DOCS') refuse(error.pos[0], 'it holds more than one document', 'Keep one of them.');
  if (error) refuse(error.pos[0], error.message, SYNTAX_STEP);
  visit(document, {
    Scalar(_key, node) {
      // YAML would read the command `! grep x` as `grep x`.
      if (node.tag) refuse(startOf(node), 'a value starts with "!"', 'Put quotes around the whole value.');
    },
    Map(_key, node) {
      const seen = new Set<string>();
      for (const { key } of node.items) {
        if (seen.has(String(key))) refuse(startOf(key), `${String(key)} is given twice`, 'Keep one of them.');
        seen.add(String(key));
      }
    },
  });
  try {
    return document.toJS({ reviver: (_key, value) => value ?? undefined });
  } catch (cause) {
    throw new OperatorError(`${file}: ${messageOf(cause)}.`, 'Put quotes around text that starts with "*".', { cause });
  }
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.path?.at(-1) === 'formatVersion') return 'this ReplayX reads version 1 only, so upgrade it for a newer one';
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys((issue.inst as z.ZodObject).shape).filter((key) => key !== '$schema');
    return `unknown field ${issue.keys.slice(0, MOST_PROBLEMS_SHOWN).join(', ')} (the fields are ${known.join(', ')})`;
  }
  if (issue.code === 'too_big' && issue.origin === 'string') return `must be cut to ${issue.maximum} characters`;
  if (issue.code === 'too_small' && issue.origin === 'string') return 'must not be empty';
  if (issue.code === 'invalid_union') return 'must be text, or a list of texts';
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.input === undefined) return 'must be given';
  if (issue.expected === 'object') return 'must hold fields, written as `name: value`';
  return issue.expected === 'string' ? 'must be text, so put quotes around it' : undefined;
}
