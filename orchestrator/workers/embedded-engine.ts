import type { Domain, Mutant, Strategy } from '../contracts/theory.ts';
import { rewritesFor } from '../checks/subject.ts';
import type { Engine, Findings, FixBrief, Measurements, Proposal } from './engine.ts';
import { MUTATORS } from '../search/mutators/index.ts';
import { codeSpan } from '../text/code-span.ts';

const MOST_THEORIES = 2;
const EFFECTS: Mutant['effect'][] = ['fixes', 'passes', 'changes'];

/** Needs no model: its workers read the search's trials, each for its own domain or strategy. */
export const embeddedEngine: Engine = {
  name: 'embedded',
  diagnose: (domain, { measured }) => Promise.resolve(diagnose(domain, measured)),
  fix,
};

function diagnose(domain: Domain, measured: Measurements): Findings {
  const all = ranked(measured);
  // A weaker kind of evidence is offered only when there is no stronger.
  const own = all.filter((mutant) => mutant.domain === domain && mutant.effect === all[0]?.effect);
  const lineOf = ({ citations: [first] }: Mutant) => `${first?.file}:${first?.line}`;
  const distinct = own.filter((mutant, index) => own.findIndex((other) => lineOf(other) === lineOf(mutant)) === index);
  const theories = distinct.slice(0, MOST_THEORIES).map(theoryOf);
  if (domain === 'recent-change') return { theories, note: measured.bisect.summary };
  const note =
    theories.length > 0
      ? `Edits at ${distinct.length} of its lines bear on the failure.`
      : 'Nothing found: no edit in this domain explains the failure best.';
  return { theories, note };
}

function theoryOf({ claim, change, citations, edits, effect }: Mutant): Findings['theories'][number] {
  const passes = effect !== 'changes';
  const [first] = citations;
  return {
    claim: passes
      ? `${claim}.`
      : `The wrong result depends on ${codeSpan(first?.quote ?? '')}. No single edit that was tried puts it right.`,
    citations,
    falsification: `${change}. The theory is wrong if the repro ${passes ? 'still fails' : 'fails exactly as before'}.`,
    experiment: { edits, predicts: passes ? 'passes' : 'changes' },
  };
}

async function fix(strategy: Strategy, { subject: { workspace, tree }, measured, files }: FixBrief): Promise<Proposal> {
  const offers = ranked(measured).filter(
    ({ role, effect, edits }) =>
      role !== 'probe' && effect === 'fixes' && edits.some(({ file }) => files.includes(file)),
  );
  const serves = ({ role, operator }: Mutant) =>
    (role === 'revert' ? 'safe' : MUTATORS.find(({ name }) => name === operator)?.strategy) === strategy;
  const size = ({ edits }: Mutant) => edits.reduce((sum, { start, end, text }) => sum + end - start + text.length, 0);
  const smallest = offers.toSorted((a, b) => trustOf(b) - trustOf(a) || size(a) - size(b));
  const [chosen] = strategy === 'minimal' ? smallest : offers.filter(serves);
  if (chosen)
    return {
      origin: chosen.role === 'revert' ? 'revert' : 'operator',
      summary: `${chosen.change}.`,
      tree: await workspace.store.withContents(tree, new Map(await rewritesFor(workspace, tree, chosen.edits))),
    };
  if (offers.length > 0) return { declined: `None of the repairs that pass is of the ${strategy} kind.` };
  const { trials, unfinished } = measured.search;
  const gap = unfinished ? ` Not every edit was judged: ${unfinished}.` : '';
  return {
    declined: `None of ${trials} trials is a repair that makes the repro pass and keeps the tests passing.${gap}`,
  };
}

/** An edit that the code speaks for and nothing against, then a known fix or a revert, then any other repair. Mere evidence is no fix. */
function trustOf({ ground, risk, role, operator }: Mutant): number {
  if (ground && !risk) return 3;
  if (role === 'revert' || MUTATORS.some(({ name, domain }) => name === operator && domain)) return 2;
  return Number(role === 'repair');
}

/** Strongest evidence first: by effect, then by the kind of edit, then by the rank of the line. */
function ranked({ search, suspects }: Measurements): Mutant[] {
  const rank = ({ citations }: Mutant) => {
    const index = suspects.findIndex(({ file, line }) =>
      citations.some((cited) => cited.file === file && cited.line === line),
    );
    return index < 0 ? suspects.length : index;
  };
  const trust = (mutant: Mutant) => (mutant.effect === 'changes' ? 0 : trustOf(mutant));
  return search.mutants.toSorted(
    (a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect) || trust(b) - trust(a) || rank(a) - rank(b),
  );
}
