import type { SpectrumLine } from './line-spectrum.ts';

/** A line with its code, and the name that it defines if it runs on load. */
export type Named = SpectrumLine & { code: string; defines?: string };

const namesIn = (code: string): string[] => code.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];

/** Says of each line that runs on load whether the other lines use what it defines. */
export function withUses(lines: Named[]): SpectrumLine[] {
  const definitions = new Map<string, string[]>();
  for (const { runsOnLoad, defines, code } of lines) {
    if (!runsOnLoad || !defines) continue;
    if (!definitions.has(defines)) definitions.set(defines, []);
    definitions.get(defines)?.push(code);
  }
  const passingByName = new Map<string, number>();
  for (const { code, passing } of lines.filter(({ runsOnLoad }) => !runsOnLoad).sort((a, b) => a.passing - b.passing)) {
    // A pattern is often put together from other constants.
    const names = new Set(namesIn(code));
    for (const name of names) {
      if (passingByName.has(name)) continue;
      passingByName.set(name, passing);
      for (const part of definitions.get(name)?.flatMap(namesIn) ?? []) names.add(part);
    }
  }
  return lines.map(({ code: _code, defines, ...line }) => {
    const passingOfUse = passingByName.get(defines ?? '');
    return line.runsOnLoad ? { ...line, isUsed: passingOfUse !== undefined, passingOfUse } : line;
  });
}
