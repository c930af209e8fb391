import { XMLParser } from 'fast-xml-parser';
import * as z from 'zod';
import { fileIndex } from '../../checks/failure/file-index.ts';
import type { Hit } from './lcov.ts';

const list = <T extends z.ZodRawShape>(shape: T) => z.array(z.object(shape)).default([]);
const number = z.coerce.number().catch(0);

const Group = z.object({
  package: list({
    $name: z.string(),
    class: list({ $sourcefilename: z.string().optional(), method: list({ $name: z.string(), $line: number }) }),
    /** `ci` counts the instructions that ran. */
    sourcefile: list({ $name: z.string(), line: list({ $nr: number, $ci: number }) }),
  }),
  get group() {
    return z.array(Group).optional();
  },
});
type Group = z.infer<typeof Group>;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '$',
  alwaysCreateTextNode: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

export const isJacoco = (bytes: Buffer): boolean => bytes.subarray(0, 400).includes('//JACOCO//');

/** What a JaCoCo report says was run in `files`. It tells no test from another. */
export function hitsInJacoco(bytes: Buffer, files: readonly string[]): Hit[] {
  const { report } = z.object({ report: z.array(Group) }).parse(parser.parse(bytes.toString()));
  const packagesIn = (group: Group): Group['package'] => [...group.package, ...(group.group ?? []).flatMap(packagesIn)];
  return report.flatMap(packagesIn).flatMap(({ $name: folder, class: classes, sourcefile }) =>
    sourcefile.flatMap(({ $name: name, line: lines }) => {
      const file = fileIndex(files).endingIn(folder ? `${folder}/${name}` : name);
      if (!file) return [];
      const methods = classes
        .flatMap(({ $sourcefilename, method }) => ($sourcefilename === name ? method : []))
        .sort((a, b) => a.$line - b.$line);
      return lines.flatMap(({ $nr: line, $ci: ran }) => {
        const functionName = methods.findLast((method) => method.$line <= line)?.$name ?? '';
        return ran > 0 ? { test: '', file, line, functionName, outcome: null } : [];
      });
    }),
  );
}
