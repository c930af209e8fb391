// Finds what a suite needs in the copy by running it there. It never runs in the checkout, which it could change.
import { memoize } from '../../../util/memoize.ts';
import type { Need } from './need.ts';
import { holdsSettings, ignoredFiles, shellVariables } from './offers.ts';
import { Ports } from './ports.ts';
import { stepsOf } from './steps.ts';
import type { Steps } from './steps.ts';
import { endsAlike, isAsGood, isComplete, tryWith } from './trial.ts';
import type { Bench, Trial } from './trial.ts';

const DATABASE_FILE = /\.(db|sqlite3?)$/;

interface Found {
  /** The run that went best, with nothing that it can do without. */
  best: Trial;
  /** Where that is not green: a run with more that got further, as far as another failure. */
  further?: Trial;
}

export class NeedSearch {
  private readonly ports: Ports;
  private readonly steps: Steps;
  private readonly tried = memoize((key: string) => tryWith(this.bench, JSON.parse(key) as Need[]));

  /** `withheld` names the variables that no command may see. */
  constructor(
    private readonly bench: Bench,
    private readonly withheld: string[],
  ) {
    this.ports = new Ports(bench);
    this.steps = stepsOf(bench);
  }

  async find(): Promise<Found> {
    const bare = await this.try([]);
    if (isComplete(bare)) return { best: bare };
    const files = await ignoredFiles(this.bench);
    const variables = await shellVariables(this.bench, files, this.withheld);
    const all = await this.withServices([...files, ...variables]);
    let best = better(bare, all);

    // A file may undo what a variable does, as one with a developer's own settings can.
    for (const some of endsAlike(all, bare) ? [] : [variables, files])
      if (best.end !== 'green') best = better(best, await this.withServices(some));
    if (best.end !== 'green') best = better(best, await this.withSteps(best === bare ? all : best));
    if (best !== bare) best = await this.builtNotCopied(await this.fewest(best, best.needs));
    const isFurther = best.end !== 'green' && !endsAlike(all, best) && isAsGood(all, best);
    return { best, ...(isFurther && { further: all }) };
  }

  /** HEAD passes on a database that was migrated by hand, and a patch's own migration would never run. */
  async withMigration(trial: Trial): Promise<Trial> {
    const { builds, migrations } = this.steps;
    const has = (step: Need) => trial.needs.some(({ name }) => name === step.name);
    const hasDatabase = trial.needs.some(({ key, name }) => key === 'services' || DATABASE_FILE.test(name));
    if (!hasDatabase || migrations.some(has)) return trial;
    for (const migration of migrations) {
      // With a `setup`, nothing is built unless it says so.
      for (const more of [[], builds.filter((build) => !has(build))]) {
        const next = await this.try([...trial.needs, ...more, migration]);
        if (next.end !== 'blocked' && isAsGood(next, trial)) return this.fewest(next, more);
      }
    }
    return trial;
  }

  private try(needs: Need[]): Promise<Trial> {
    return this.tried(JSON.stringify(needs));
  }

  /** A suite may get to its second service only once it has the first. */
  private async withServices(needs: Need[]): Promise<Trial> {
    let trial = await this.try([...needs, ...(await this.ports.namedBy(needs))]);
    for (;;) {
      const more = isComplete(trial) ? [] : await this.ports.refusedIn(trial.output, trial.needs);
      if (more.length === 0) return trial;
      trial = await this.try([...trial.needs, ...more]);
    }
  }

  private async withSteps(from: Trial): Promise<Trial> {
    const { builds, migrations } = this.steps;
    const [first, ...others] = [
      [...builds, ...migrations.slice(0, 1)],
      builds,
      ...[...builds, ...migrations].map((step) => [step]),
    ];
    let best = await this.withServices([...from.needs, ...first]);
    // One step that cannot run here must not hide another that helps.
    for (const steps of others) if (best.end === 'blocked') best = await this.withServices([...from.needs, ...steps]);
    return best;
  }

  /** Takes away as many of `doubted` as the suite can do without, by halves. */
  private async fewest(trial: Trial, doubted: Need[]): Promise<Trial> {
    if (doubted.length === 0) return trial;
    const without = await this.try(trial.needs.filter((need) => !doubted.some((other) => isSame(need, other))));
    if (isAsGood(without, trial)) return without;
    if (doubted.length === 1) return trial;
    const half = Math.floor(doubted.length / 2);
    return this.fewest(await this.fewest(trial, doubted.slice(half)), doubted.slice(0, half));
  }

  /** A copied file that the project can make would be stale under a patch. */
  private async builtNotCopied(trial: Trial): Promise<Trial> {
    const builds = this.steps.builds.filter((build) => !trial.needs.some((need) => isSame(need, build)));
    const suspects = trial.needs.filter(({ key, name }) => key === 'copy' && !holdsSettings(name));
    if (builds.length === 0 || suspects.length === 0) return trial;
    const both = await this.try([...builds, ...trial.needs]);
    return isAsGood(both, trial) ? this.fewest(await this.fewest(both, suspects), builds) : trial;
  }
}

const better = (trial: Trial, other: Trial): Trial => (isAsGood(trial, other) ? trial : other);
const isSame = (need: Need, other: Need): boolean => need.key === other.key && need.name === other.name;
