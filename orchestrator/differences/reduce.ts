// From a trial that differed among thousands of others to a short one that differs by itself, every time.
import type { Scenario } from '../languages/scenarios.ts';
import type { Trial } from './compare.ts';
import { narrowed } from './narrow.ts';
import type { Manner } from './server.ts';
import { shrink } from './shrink.ts';
import type { Shrinker } from './shrink.ts';

const FRESH = { isFresh: true };
const LONG_RESULT = 160;
const MOST_EARLIER = 24;

interface Reduction extends Shrinker {
  holds: (trial: Trial) => boolean;
  /** Scenarios that ran before it and may have left something in the project's modules, the latest first. */
  earlier: () => Scenario[];
}

export async function reduce(reduction: Reduction, found: Trial): Promise<Trial | undefined> {
  const { sides, holds } = reduction;
  const alone = await firstThatHolds(reduction, [found.scenario], FRESH);
  const start = alone ?? (await firstThatHolds(reduction, afterEarlier(reduction, found.scenario), FRESH));
  if (!start) return undefined;

  // Loading the modules anew takes far longer than most scenarios, and is needed only where they keep something.
  const [again] = await sides.run([start.scenario]);
  const keepsState =
    JSON.stringify(again && sides.anyDifferences(again)) !== JSON.stringify(sides.anyDifferences(start));
  for (const manner of keepsState ? [FRESH] : [{}, FRESH]) {
    const steady = (await sides.steady([start], 2, manner))[0] ?? (await steadyPart(reduction, start, manner));
    if (!steady) return undefined;
    const isSteady = async (trial: Trial) => (await sides.steady([trial], 1, manner)).length > 0;
    const short = await shrink(reduction, steady, holds, manner);
    const isLong = sides.anyDifferences(short).some(({ base }) => base.join().length > LONG_RESULT);
    const best = ((isLong || !(await isSteady(short))) && (await steadyPart(reduction, short, manner))) || short;
    const fresh = await firstThatHolds(reduction, [best.scenario], FRESH);
    const [result] = await sides.steady(fresh ? [fresh] : [], undefined, manner);
    if (result) return result;
  }
  return undefined;
}

async function firstThatHolds(
  { sides, holds }: Reduction,
  scenarios: Scenario[],
  manner: Partial<Manner>,
): Promise<Trial | undefined> {
  return (await sides.run(scenarios, manner)).find(holds);
}

function afterEarlier({ language, earlier }: Reduction, scenario: Scenario): Scenario[] {
  const before = [scenario, ...earlier().filter(({ origin }) => origin === scenario.origin)].slice(0, MOST_EARLIER);
  return before.map(({ text }) => ({
    ...scenario,
    text: `${language.syntax.apart?.(text) ?? text}\n${scenario.text}`,
  }));
}

async function steadyPart(
  { sides, language, holds }: Reduction,
  trial: Trial,
  manner: Partial<Manner>,
): Promise<Trial | undefined> {
  const { scenario, base, patch } = trial;
  const { stopClock } = language.syntax;
  // A wrong expiry differs at any time, and only a date that stands still lets a test say how. A timer would not stop with it.
  const canStop = stopClock && base?.waited === null && patch?.waited === null && !scenario.text.includes(stopClock);
  const stopped = canStop ? [{ ...scenario, text: `${stopClock}\n${scenario.text}` }] : [];
  const parts = await sides.run([...narrowed(language, sides, trial), ...stopped], manner);
  return (await sides.steady(parts.filter(holds), 2, manner))[0];
}
