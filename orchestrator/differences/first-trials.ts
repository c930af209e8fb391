// Runs the project's tests as scenarios, to see which can be varied and which reach the change.
import type { Seed } from '../languages/scenarios.ts';
import { shortened } from '../text/display.ts';
import { isSound } from './compare.ts';
import type { Trial } from './compare.ts';
import type { Bench } from './confirm.ts';
import { isSpent, reachOf } from './explore.ts';
import { outlined, singleChecks, withArgumentKept } from './seeds.ts';
import { NoServer } from './server.ts';
import { mentionsIn, wordsAndTextsIn } from './tests.ts';
import type { Outlined } from './vocabulary.ts';

/** A test may load a module for the first time, or take long as it is. */
const MILLISECONDS = 4000;
const [BATCH, SHARE_OF_BUDGET] = [40, 0.4];

export async function firstTrials(
  { change, language, harness, sides }: Bench,
  functions: string[],
): Promise<Trial<Outlined>[]> {
  const { budget, intent, rewritten } = change;
  const share = { scenarios: SHARE_OF_BUDGET * budget.scenarios, seconds: SHARE_OF_BUDGET * budget.seconds };
  const manner = { milliseconds: MILLISECONDS };
  let failure: string | undefined;
  const tryAll = async <S extends Seed>(seeds: S[]) => {
    const trials: Trial<S>[] = [];
    for (let at = 0; at < seeds.length && (at === 0 || !isSpent(sides, share)); at += BATCH)
      trials.push(...(await sides.run(seeds.slice(at, at + BATCH), manner)));
    failure ??= trials.map(({ base }) => base?.end).find((end) => end !== 'returns');
    // Where a patch rewrites a test that its code no longer fits, the old test no longer says how the code is used.
    return trials.filter((trial) => {
      const differs = sides.anyDifferences(trial).length > 0;
      if (differs && !intent && rewritten.includes(trial.scenario.file)) return false;
      return isSound(trial.base) || (differs && intent !== null && isSound(trial.patch));
    });
  };

  const urgency = ({ file, text }: Seed) =>
    5 * Number(intent?.files.includes(file) ?? 0) + Math.min(1, mentionsIn(text, functions));
  const newWords = new Set(intent?.newWords);
  const isNew = ({ file, text }: Seed) =>
    intent?.files.includes(file) && [...wordsAndTextsIn(text)].some((word) => newWords.has(word));
  // The files take turns, so that a long one does not use up the others' share.
  const turns = new Map<string, number>();
  const all = (await harness.seeds((scenarios) => sides.onBase(scenarios, manner))).map((seed) => {
    const turn = turns.get(seed.file) ?? 0;
    turns.set(seed.file, turn + 1);
    return { seed, turn: isNew(seed) ? 0 : (turn + 1) / (1 + 8 * urgency(seed)) };
  });
  const trials = await tryAll(all.sort((a, b) => a.turn - b.turn).map(({ seed }) => seed));

  if (trials.length === 0 && failure) throw new NoServer(`no test ran as a scenario (one ${shortened(failure, 200)})`);

  const worth = (trial: Trial) => 3 * Math.min(1, sides.anyDifferences(trial).length) + reachOf(sides, trial);
  const most = Math.max(80, budget.scenarios / 60);
  const best = [5, 4, 3, 2, 1, 0]
    .flatMap((wanted) =>
      spread(
        trials.filter((trial) => worth(trial) === wanted),
        most / 2,
      ),
    )
    .slice(0, most);
  const whole = best.flatMap((trial) =>
    outlined(language, [trial.scenario]).map((scenario) => ({ ...trial, scenario })),
  );
  const reaching = whole.filter((trial) => reachOf(sides, trial) > 0).map(({ scenario }) => scenario);
  const singles = outlined(language, spread(reaching.flatMap(singleChecks), most));
  const kept = outlined(
    language,
    spread(
      [...reaching, ...singles].flatMap((seed) => withArgumentKept(language, seed)),
      most / 8,
    ),
  );
  return [...whole, ...(await tryAll([...singles, ...kept]))];
}

/** At most `most`, taken evenly. */
const spread = <T>(items: T[], most: number): T[] => items.filter((_, at) => at % Math.ceil(items.length / most) === 0);
