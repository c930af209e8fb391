import { builtinModules } from 'node:module';
import path from 'node:path';
import { rewritesFor } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import type { Location } from '../contracts/common.ts';
import type { Bisect } from '../contracts/evidence.ts';
import type { Edit, Mutant } from '../contracts/theory.ts';
import { declaredNames, importsOf, isVariable } from '../languages/javascript/syntax/nodes.ts';
import { isScript, parses, parseSource } from '../languages/javascript/syntax/source.ts';
import type { Source } from '../languages/javascript/syntax/source.ts';
import { applyEdits } from '../text/edits.ts';
import { editOf, hunksBetween } from '../text/hunks.ts';
import type { Hunk } from '../text/hunks.ts';
import { Text } from '../text/text.ts';
import { parseManifest } from '../workspace/package-scripts.ts';
import { revertClaim } from './revert-claim.ts';

const MOST_FILES = 100;
const MOST_GLUED = 12;
const MOST_ALTERNATIVES = 4;

/** Edits of the base that undo one part of the culprit and leave the file parsing. */
export interface Undo {
  text: Text;
  edits: Edit[];
}

export function linesOf({ text, edits }: Undo): Location[] {
  return edits.flatMap(({ start, end }) => {
    const [first, last] = [text.lineOf(start), text.lineOf(Math.max(start, end - 1))];
    return Array.from({ length: last - first + 1 }, (_, offset) => ({ file: text.file, line: first + offset }));
  });
}

/** The culprit's hunks, reversed and moved to where their lines stand today. `files` narrows them when it is known. */
export async function undosOf(
  { workspace, tree, checks }: Pick<Subject, 'workspace' | 'tree' | 'checks'>,
  { culprit, lastGood }: Bisect,
  files: string[],
): Promise<Undo[]> {
  if (!culprit || !lastGood) return [];
  const { store } = workspace;
  const changed = (await store.changes(lastGood.id, culprit.id))
    .filter(({ file, status }) => status === 'modified' && !checks.has(file))
    .map(({ file }) => file);
  const loaded = changed.filter((file) => files.includes(file));
  const wanted = (loaded.length > 0 ? loaded : changed).slice(0, MOST_FILES);
  const [goods, bads, todays] = await Promise.all([
    store.texts(lastGood.id, wanted),
    store.texts(culprit.id, wanted),
    store.texts(tree, wanted),
  ]);

  return [...todays].flatMap(([file, today]) => {
    const [good, bad] = [goods.get(file), bads.get(file)];
    if (good === undefined || bad === undefined) return [];
    const [text, since] = [new Text(file, today), hunksBetween(bad, today)];
    const goodText = new Text(file, good);
    const edits = hunksBetween(bad, good)
      .flatMap(splitByLine)
      .flatMap((hunk) => moved(hunk, since) ?? [])
      .map((hunk) => editOf(hunk, text, goodText));
    return glue(text, edits).map((group) => ({ text, edits: group }));
  });
}

/** The smallest sets of undos under which the repro passes: each that does alone, or else one found by halving. */
export async function minimise(
  undos: Undo[],
  passes: (sets: Undo[][]) => Promise<boolean[]>,
  budget: number,
): Promise<Undo[][]> {
  const singles = undos.slice(0, budget).map((undo) => [undo]);
  const [allPass, ...alone] = await passes([undos, ...singles]);
  const enough = singles.filter((_, index) => alone[index]);
  if (enough.length > 0 || !allPass) return enough.slice(0, MOST_ALTERNATIVES);

  let kept = undos;
  for (let [size, spent] = [Math.ceil(kept.length / 2), 0]; size >= 1 && spent < budget;) {
    const parts = Array.from({ length: Math.ceil(kept.length / size) }, (_, index) =>
      kept.slice(index * size, (index + 1) * size),
    );
    const without = (dropped: Undo[]) => kept.filter((undo) => !dropped.includes(undo));
    const results = await passes(parts.map(without));
    const needless = parts.filter((_, index) => results[index]);
    const [together] = needless.length > 1 ? await passes([without(needless.flat())]) : [false];
    kept = without(together ? needless.flat() : (needless[0] ?? []));
    spent += parts.length;
    if (together || needless.length <= 1) size = size === 1 ? 0 : Math.ceil(size / 4);
  }
  return [kept];
}

export async function revertMutant(
  subject: Pick<Subject, 'workspace' | 'tree'>,
  undos: Undo[],
): Promise<Omit<Mutant, 'effect'>> {
  const edits = undos.flatMap((undo) => undo.edits);
  const citations = undos.flatMap(({ text, edits: own }) => own.map(({ start }) => text.cite(text.lineOf(start))));
  const [first] = citations;
  const place = `${first?.file}:${first?.line}${citations.length > 1 ? ` and ${citations.length - 1} more` : ''}`;
  return {
    operator: 'revert',
    domain: 'recent-change',
    role: (await restoresMissingName(subject, undos)) ? 'probe' : 'revert',
    claim: revertClaim(undos),
    change: `Put the earlier code back at ${place}`,
    citations,
    edits,
  };
}

/** Old code may use a variable or a package that has since gone. It can pass here and still break on a clean install. */
async function restoresMissingName(
  { workspace, tree }: Pick<Subject, 'workspace' | 'tree'>,
  undos: Undo[],
): Promise<boolean> {
  const manifest = JSON.stringify(
    parseManifest(await workspace.store.text(tree, path.join(workspace.project.folder, 'package.json'))),
  );
  const isDeclared = (name: string) =>
    /^(\.|node:)/.test(name) ||
    builtinModules.includes(name) ||
    manifest.includes(`"${/^(@[^/]+\/)?[^/]+/.exec(name)?.[0]}":`);
  const needs = (source: Source) => {
    const declared = declaredNames(source);
    const free = source.nodes
      .filter(isVariable)
      .filter(({ name }) => !declared.has(name) && !(name in globalThis) && name !== 'arguments');
    return [...free.map(({ name }) => name), ...importsOf(source).filter((name) => !isDeclared(name))];
  };
  const rewrites = await rewritesFor(
    workspace,
    tree,
    undos.flatMap(({ edits }) => edits),
  );
  return [...new Set(undos.map(({ text }) => text))].some(({ file, text }) => {
    const [before, after] = [parseSource(file, text), parseSource(file, rewrites.get(file) ?? '')];
    const known = new Set(before ? needs(before) : []);
    return after !== null && needs(after).some((name) => !known.has(name));
  });
}

/** Lines that were each replaced by one line can be undone one by one. */
function splitByLine(hunk: Hunk): Hunk[] {
  const size = hunk.to - hunk.from;
  if (size !== hunk.newTo - hunk.newFrom) return [hunk];
  return Array.from({ length: size }, (_, at) => ({
    from: hunk.from + at,
    to: hunk.from + at + 1,
    newFrom: hunk.newFrom + at,
    newTo: hunk.newFrom + at + 1,
  }));
}

/** Null when a later commit changed the hunk's own lines. */
function moved(hunk: Hunk, since: Hunk[]): Hunk | null {
  if (since.some(({ from, to }) => from < hunk.to && hunk.from < to)) return null;
  const last = since.findLast(({ to }) => to <= hunk.from);
  const shift = last ? last.newTo - last.to : 0;
  return { ...hunk, from: hunk.from + shift, to: hunk.to + shift };
}

/** Joins neighbouring edits until each group parses, as an opening brace needs its closing one. */
function glue({ file, text }: Text, edits: Edit[]): Edit[][] {
  if (!isScript(file)) return edits.map((edit) => [edit]);
  const groups: Edit[][] = [];
  for (let start = 0; start < edits.length;) {
    const sizes = Array.from({ length: Math.min(MOST_GLUED, edits.length - start) }, (_, index) => index + 1);
    const size = sizes.find((count) => parses(file, applyEdits(text, edits.slice(start, start + count))));
    if (size) groups.push(edits.slice(start, start + size));
    start += size ?? 1;
  }
  return groups;
}
