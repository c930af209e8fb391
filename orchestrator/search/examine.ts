import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sourcesOf } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import type { Coverage } from '../diagnosis/spectrum/coverage.ts';
import { executedNodes } from '../diagnosis/spectrum/executed.ts';
import { Codebase } from '../languages/javascript/syntax/codebase.ts';
import { functionOf, nameOf } from '../languages/javascript/syntax/nodes.ts';
import { isScript } from '../languages/javascript/syntax/source.ts';
import type { Node, Source } from '../languages/javascript/syntax/source.ts';
import { once } from '../util/memoize.ts';
import { isEvidenceOnly } from './mutants.ts';
import type { Untried } from './mutants.ts';
import type { Mutation, Mutator, Surroundings } from './mutator.ts';
import { MUTATORS } from './mutators/index.ts';

const MOST_REPEATS = 5;
const MOST_FILES = 5000;
/** What is built from the sources or only shows them off. */
const NOT_SOURCE = /(^|\/)(node_modules|dist|build|vendor|coverage|examples?|benchmarks?)\/|\.min\.js$/;

/** Holds an edit that passes every check against the whole project, whether the repro loads it or not. */
export function examiner(
  subject: Pick<Subject, 'workspace' | 'tree' | 'checks'>,
  loaded: Codebase,
  coverage: Coverage | null,
) {
  const surroundings = once(() => surroundingsOf(subject, loaded, coverage));

  return async <T extends Untried>(mutant: T): Promise<T> => {
    const mutator = MUTATORS.find(({ name }) => name === mutant.operator);
    if (!mutator || isEvidenceOnly(mutant)) return mutant;
    const edited = loaded.sources.filter(({ file }) => file === mutant.edits[0]?.file);
    const own = offers(mutator, edited, loaded).find(({ edits }) => isDeepStrictEqual(edits, mutant.edits));
    if (!own?.risk) return mutant;
    const around = await surroundings();
    if (!around)
      return { ...mutant, risk: `the project has over ${MOST_FILES} source files, too many to see what else it does.` };

    const unloaded = around.codebase.sources.filter((source) => !loaded.sources.includes(source));
    const elsewhere = () => offers(mutator, unloaded, around.codebase, (node) => nameOf(node) === own.name);
    const alike = own.rationale ? [...offers(mutator, loaded.sources, loaded), ...elsewhere()] : [];
    // One function may offer the same new text at several places, of which any one is enough.
    const repeats = alike
      .filter(
        (other) => other.rationale && written(other) === written(own) && !isDeepStrictEqual(other.edits, own.edits),
      )
      .filter((other) => other.fn !== own.fn || other.change === own.change);
    if (repeats.length > 0) {
      // Making the edit in one place is half a fix, and only evidence.
      const places = [...new Set(repeats.map(({ place }) => place))].slice(0, MOST_REPEATS);
      const claim = `${mutant.claim}. The same edit is also wanted at ${places.join(', ')}`;
      return { ...mutant, claim, role: 'probe', ground: undefined };
    }
    const risk = own.risk(around);
    return risk ? { ...mutant, risk } : mutant;
  };
}

const written = ({ edits }: Mutation): string => edits.map(({ text }) => text.trim()).join();

const offers = ({ at }: Mutator, sources: Source[], codebase: Codebase, isWanted = (_node: Node) => true) =>
  sources.flatMap((source) =>
    source.nodes.filter(isWanted).flatMap((node) =>
      at(node, source, codebase).map((mutation) => ({
        ...mutation,
        fn: functionOf(node),
        name: nameOf(node),
        place: `${source.file}:${source.lineOf(node.start)}`,
      })),
    ),
  );

async function surroundingsOf(
  subject: Pick<Subject, 'workspace' | 'tree' | 'checks'>,
  loaded: Codebase,
  coverage: Coverage | null,
): Promise<Surroundings | null> {
  const { workspace, tree, checks } = subject;
  const stemOf = (file: string) => file.slice(0, -path.extname(file).length);
  // `a.mjs` beside a loaded `a.js` is the same code in another module format.
  const stems = new Set(loaded.sources.map(({ file }) => stemOf(file)));
  const others = (await workspace.store.files(tree)).filter(
    (file) => isScript(file) && !checks.has(file) && !NOT_SOURCE.test(file) && !stems.has(stemOf(file)),
  );
  if (others.length > MOST_FILES) return null;
  const nodesOf = (failing: Coverage['failing']) =>
    new Set(coverage ? executedNodes({ ...coverage, failing }).map(({ node }) => node) : []);
  const [inRepro, inTests] = [nodesOf(coverage?.failing ?? []), nodesOf([...(coverage?.passing.keys() ?? [])])];
  return {
    codebase: new Codebase([...loaded.sources, ...(await sourcesOf(workspace, tree, others))]),
    isInRepro: (node) => inRepro.has(node),
    isRun: (node) => inRepro.has(node) || inTests.has(node),
  };
}
