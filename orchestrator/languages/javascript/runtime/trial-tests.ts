// A real runner runs once in a process. This is as much of one as trials need: run each test, stop at a failure.

export type Body = (this: object, ...values: never[]) => unknown;
type Hook = 'before' | 'after' | 'beforeEach' | 'afterEach';

interface Suite extends Record<Hook, Body[]> {
  id: string;
  /** Mocha's `this`, which inherits from the outer suite's. */
  self: object;
  /** Declares the suite's children, where that is not done at once. */
  collect?: Body;
  children: (Suite | Test)[];
}

interface Test {
  id: string;
  body: Body;
}

/** What a test is given, and what it leaves to be done after it. */
export interface Running {
  id: string;
  cleanUps: Body[];
}

/** How one runner differs from the others. */
export interface Dialect {
  /** By the name under which a check imports it. */
  modules: Record<string, object>;
  globals?: object;
  /** A suite's function is called where it is declared, and not after the file has loaded. */
  collectsAtOnce?: boolean;
  /** A suite's tests run ahead of its inner suites. */
  testsFirst?: boolean;
  /** The hooks that follow a test run last to first, and a hook may answer a function that undoes it. */
  stacksHooks?: boolean;
  self?: object;
  /** Calls a test or a hook with what it expects. */
  call: (body: Body, self: object, running: Running) => unknown;
  beforeTest?: () => void;
  /** Throws when the test has not kept its own promises. */
  afterTest?: () => void;
  afterEntry?: () => void;
}

/** Thrown by a test that skips itself. */
export const SKIP = Symbol('skip');

/** The tests of one entry. An id is the one that the real runner's report gives. */
export class Tests {
  /** The file being loaded. */
  file = '';
  running: Running = { id: '', cleanUps: [] };
  private current: Suite;
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly dialect: Dialect,
    private readonly skipped: Set<string>,
    private readonly onPass: (id: string) => void,
  ) {
    this.current = newSuite('', dialect.self ?? {});
  }

  test(title: string, body: Body): void {
    this.current.children.push({ id: this.numbered(this.idOf(title)), body });
  }

  suite(title: string, body: Body): void {
    const [parent, suite] = [this.current, newSuite(this.idOf(title), this.current.self)];
    parent.children.push(suite);
    if (!this.dialect.collectsAtOnce) return void (suite.collect = body);
    this.current = suite;
    body.call(suite.self);
    this.current = parent;
  }

  hook(name: Hook, body: Body): void {
    this.current[name].push(body);
  }

  subtest(parent: Running, title: string, body: Body): Promise<void> {
    return this.runTest({ id: this.numbered(`${parent.id} > ${title}`), body }, []);
  }

  async run(): Promise<void> {
    const root = this.current;
    await this.collect(root);
    await this.runSuite(root, []);
  }

  private idOf(title: string): string {
    return `${this.current.id || this.file} > ${title}`;
  }

  private numbered(id: string): string {
    const count = (this.counts.get(id) ?? 0) + 1;
    this.counts.set(id, count);
    return count === 1 ? id : `${id} #${count}`;
  }

  private async collect(suite: Suite): Promise<void> {
    const parent = this.current;
    this.current = suite;
    await suite.collect?.call(suite.self, {} as never);
    for (const child of suite.children) if ('children' in child) await this.collect(child);
    this.current = parent;
  }

  private counted(child: Suite | Test): boolean {
    return 'children' in child ? child.children.some((inner) => this.counted(inner)) : !this.skipped.has(child.id);
  }

  private async runSuite(suite: Suite, outer: Suite[]): Promise<void> {
    if (outer.length > 0 && !this.counted(suite)) return;
    // Not a copy, because a running test may declare more.
    const { children } = suite;
    if (this.dialect.testsFirst) children.sort((a, b) => Number('children' in a) - Number('children' in b));
    const running: Running = { id: suite.id, cleanUps: [] };
    await withCleanUp(
      async () => {
        await this.callHooks(suite.before, suite.self, running);
        for (const child of children)
          await ('children' in child
            ? this.runSuite(child, [...outer, suite])
            : this.runTest(child, [...outer, suite]));
      },
      () =>
        this.callHooks([...this.inOrder(suite.after), ...running.cleanUps], suite.self, { ...running, cleanUps: [] }),
    );
  }

  private async runTest({ id, body }: Test, suites: Suite[]): Promise<void> {
    if (this.skipped.has(id)) return;
    const running: Running = (this.running = { id, cleanUps: [] });
    this.dialect.beforeTest?.();
    const ran = await withCleanUp(
      async () => {
        for (const { beforeEach, self } of suites) await this.callHooks(beforeEach, self, running);
        await this.dialect.call(body, suites.at(-1)?.self ?? {}, running);
      },
      async () => {
        for (const { afterEach, self } of suites.toReversed())
          await this.callHooks(this.inOrder(afterEach), self, running);
        await this.callHooks(this.inOrder(running.cleanUps), {}, { id, cleanUps: [] });
      },
    );
    if (!ran) return;
    this.dialect.afterTest?.();
    this.onPass(id);
  }

  private inOrder(hooks: Body[]): Body[] {
    return this.dialect.stacksHooks ? hooks.toReversed() : hooks;
  }

  private async callHooks(hooks: Body[], self: object, running: Running): Promise<void> {
    for (const hook of hooks) {
      const undo = await this.dialect.call(hook, self, running);
      if (this.dialect.stacksHooks && typeof undo === 'function') running.cleanUps.push(undo as Body);
    }
  }
}

function newSuite(id: string, outer: object): Suite {
  const self = Object.create(outer) as object;
  return { id, self, before: [], after: [], beforeEach: [], afterEach: [], children: [] };
}

/** False when the steps skipped themselves. Their failure comes before any of the clean-up. */
async function withCleanUp(steps: () => Promise<void>, cleanUp: () => Promise<void>): Promise<boolean> {
  const [ran] = await Promise.allSettled([steps()]);
  const [cleaned] = await Promise.allSettled([cleanUp()]);
  for (const result of [ran, cleaned]) if (result.status === 'rejected' && result.reason !== SKIP) throw result.reason;
  return ran.status === 'fulfilled';
}
