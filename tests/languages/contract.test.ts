// What every adapter in the list must do. A new one needs a sample for each member that it has.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { refusalIn } from '../../orchestrator/checks/failure/cannot-run.ts';
import { fatalError } from '../../orchestrator/checks/failure/fatal-error.ts';
import { framesIn } from '../../orchestrator/checks/failure/stack-trace.ts';
import { withInlineChecks } from '../../orchestrator/checks/files/inline.ts';
import { referencedFiles } from '../../orchestrator/checks/files/references.ts';
import { languageOf, LANGUAGES, sabotagesOf } from '../../orchestrator/languages/index.ts';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';
import { Text } from '../../orchestrator/text/text.ts';
import { SAMPLES } from './samples.ts';
import { has } from '../support/programs.ts';

const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-languages-'));
afterAll(() => fs.rmSync(cwd, { recursive: true }));

function run(command: string, file: string, text: string) {
  fs.writeFileSync(path.join(cwd, file), text);
  const { status, stdout } = spawnSync('sh', ['-c', `exec 2>&1; ${command}`], { cwd, encoding: 'utf8' });
  return { passes: status === 0, output: stdout };
}

const isInstalled = (command: string, [program] = command.split(' ')) => has(program, `command -v ${program}`);

// A compiler that quotes the line does not count as having run it.
const RAN = /(?<!['"])\bran(?!['"])/;

describe.each(LANGUAGES)('$name', (language) => {
  const sample = SAMPLES[language.name] ?? { file: '' };
  const { file, sabotages, errors, inlineChecks, imports, build, checkSyntax } = sample;
  const source = `src/${file}`;

  test('has a sample for each member, and owns its files', () => {
    const members = ['sabotages', 'errors', 'inlineChecks', 'imports', 'build', 'checkSyntax'];
    expect(members.filter((name) => name in sample)).toEqual(members.filter((name) => name in language));
    expect(languageOf(source)).toBe(language);
  });

  // With an empty cache, Go first compiles its standard library.
  if (sabotages)
    test.skipIf(!isInstalled(sabotages.command))(
      'a sabotaged check still runs, and fails',
      { timeout: 300_000 },
      () => {
        for (const check of sabotages.checks) {
          expect(run(sabotages.command, file, check), check).toMatchObject({ passes: true });
          const versions = sabotagesOf(file, check);
          expect(versions, check).not.toEqual([]);
          for (const text of versions)
            expect(run(sabotages.command, file, text), text).toEqual({
              passes: false,
              output: expect.stringMatching(RAN),
            });
        }
      },
    );

  const { crash, refusal } = errors ?? {};
  if (crash)
    test("a crash gives its error, and the project's innermost frame", () => {
      expect(fatalError(crash.output)).toMatchObject({ name: crash.name, message: crash.message });
      expect(framesIn(crash.output, [source])[0]).toEqual({ file: source, line: 7, function: crash.function });
      expect(refusalIn(crash.output)).toBeNull();
    });

  if (refusal)
    test("a tool's refusal counts only at the start of a line", () => {
      expect(refusalIn(`starting\n${refusal}\n`)).toBe(refusal);
      expect(refusalIn(`  + expected: ${refusal}\n`)).toBeNull();
    });

  if (inlineChecks)
    test('inline checks are swapped, and the code stays', () => {
      expect(withInlineChecks(source, inlineChecks(1, 2), inlineChecks(3, 4))).toBe(inlineChecks(1, 4));
    });

  if (imports)
    test('an import leads to its file, and is missing when only the checkout has that', () => {
      const [withTarget, without] = [new Map([[imports.target, '']]), new Map()];
      expect(referencedFiles(source, imports.text, withTarget)).toEqual([imports.target]);
      expect(language.imports?.findMissing(source, imports.text, withTarget, without)).toEqual([]);
      expect(language.imports?.findMissing(source, imports.text, without, withTarget)).toEqual([imports.target]);
    });

  if (build)
    test('a build is found only in a folder that has one', async () => {
      const buildOf = (files: Record<string, string>) =>
        language.build?.({
          has: (name) => name in files,
          read: async (name) => files[name] ?? '',
          isInstalled: () => false,
          expand: async (command) => command,
          suite: '',
          commands: [],
        });
      expect(await buildOf(build.files)).toEqual([build.command]);
      expect(await buildOf({})).toEqual([]);
    });

  if (checkSyntax)
    test('the syntax check fails only for a file that does not parse', () => {
      const read = (text: string) => parseSource(file, text) ?? new Text(file, text);
      const command = language.checkSyntax?.(file, {
        file,
        before: read(checkSyntax.good),
        after: read(checkSyntax.bad),
      });
      expect([checkSyntax.good, checkSyntax.bad].map((text) => run(command ?? '', file, text).passes)).toEqual([
        true,
        false,
      ]);
    });
});
