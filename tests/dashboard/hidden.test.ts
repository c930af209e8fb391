import { expect, test } from 'vitest';
import { project, source, testsOf, THREE_AT_MOST } from '../codex/project.ts';
import { cli, patchFile } from '../support/cli.ts';
import { scratch, write } from '../support/repository.ts';
import { server } from '../support/server.ts';
import { canBrowse, expectUsable, link, MANY_STEPS, openPage, openTab, region, shows } from './browser.ts';

test.skipIf(!canBrowse())(
  'a replay shows the hidden test that stops a patch, and lists the rest',
  MANY_STEPS,
  async () => {
    const [repo, dir] = [project(), scratch()];
    write(dir, { 'long.test.js': testsOf({ 'e f': 'ef', 'a b c d': 'abcd', 'x y z': 'xyz' }) });
    const replayx = cli(repo);
    const patch = patchFile(repo, { ...source(THREE_AT_MOST), 'three.test.js': testsOf({ 'A B C': 'ABC' }) });
    const { runId } = await replayx.json('prove', '--patch', patch, '--hidden', dir, '--engine', 'embedded');
    const page = await openPage(await server(['serve', '--repo', repo], { home: replayx.home }));
    await page.goto(`/replay/${runId}`);

    const verdict = region(page, 'Verdict');
    await shows(verdict, 'Rejected', "initials('a b c d'), 'abcd'", 'Passes hidden tests', "'abc' == 'abcd'");
    expect(await verdict.innerText()).not.toContain('xyz');

    await openTab(page, 'Review');
    await region(page, 'Review').getByText('Show 3 tests').click();
    await shows(region(page, 'Review'), 'fails on the base, and passes with the patch');
    await expectUsable(page);
    await link(region(page, 'Review'), 'long.test.js > x y z').click();
    await shows(page.getByRole('dialog'), "'xyz'");
  },
);
