import fs from 'node:fs';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import * as z from 'zod';
import type { RawTest, RunnerResult } from '../reports/report.ts';

const Details = z.array(z.object({ $message: z.string().optional(), '#text': z.string().optional() })).default([]);
const Case = z.object({
  $name: z.string().default('(unnamed)'),
  $classname: z.string().optional(),
  $file: z.string().optional(),
  $status: z.string().optional(),
  failure: Details,
  error: Details,
  skipped: Details,
});
const Suite = z.object({
  $name: z.string().optional(),
  $file: z.string().optional(),
  testcase: z.array(Case).default([]),
  get testsuite() {
    return z.array(Suite).optional();
  },
});
const Document = Suite.extend({ testsuites: z.array(Suite).default([]) });

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '$',
  parseTagValue: false,
  alwaysCreateTextNode: true,
  // Numeric references, such as the `&#10;` in messages, are decoded only with this.
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** The tests in an XML file. None when it is not JUnit. */
export function readJunit(file: string): RunnerResult[] {
  const text = new TextDecoder().decode(fs.readFileSync(file));
  const firstElement = /<([A-Za-z_][\w:.-]*)/.exec(text)?.[1];
  if (firstElement !== 'testsuites' && firstElement !== 'testsuite') return [];
  if (XMLValidator.validate(text) !== true) return [{ runner: 'junit', complete: false, tests: [] }];
  const document = Document.parse(parser.parse(text));
  // The outermost element's name is often the date or the tool, so it is no part of a test's name.
  const tests = [document, ...document.testsuites].flatMap((suite) => testsOf(suite, [], null));
  return [{ runner: 'junit', complete: true, tests }];
}

function testsOf(suite: z.infer<typeof Suite>, titles: string[], file: string | null): RawTest[] {
  return [
    ...suite.testcase.map((test) => testOf(test, titles, file)),
    ...(suite.testsuite ?? []).flatMap((inner) => testsOf(inner, [...titles, inner.$name ?? ''], inner.$file ?? file)),
  ];
}

function testOf(test: z.infer<typeof Case>, suites: string[], file: string | null): RawTest {
  const groups = new Set([...suites, test.$classname ?? ''].filter((title) => title && title !== test.$name));
  const named = { file: test.$file ?? file, titles: [...groups, test.$name] };
  const problems = [...test.failure, ...test.error];
  if (problems.length > 0) {
    const error = problems.flatMap((problem) => [problem.$message, problem['#text']].filter(Boolean)).join('\n');
    return { ...named, status: 'failed', error };
  }
  const skipped = test.skipped.length > 0 || ['notrun', 'skipped', 'disabled'].includes(test.$status ?? '');
  return { ...named, status: skipped ? 'skipped' : 'passed', error: null };
}
