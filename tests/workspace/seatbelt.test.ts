// Only the text of the profile is checked, since no test runs on macOS.
import { expect, onTestFinished, test } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { unconfined } from '../../orchestrator/workspace/sandboxes/none/index.ts';
import { profileOf } from '../../orchestrator/workspace/sandboxes/seatbelt/profile.ts';
import { isWithin } from '../../orchestrator/util/paths.ts';
import { repository, write } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';
import { newHome } from './support.ts';

test('the last rule for a file opens the copy and the toolchain, and closes all secrets within them', async () => {
  const home = newHome();
  write(home, { '.cargo/bin/cargo': '', '.cargo/credentials.toml': '', 'shown/replayx/keys/key': '' });
  let [profile, copy] = ['', ''];
  const launch = (job, argv) => (([profile, copy] = [profileOf(job), job.copy.dir]), unconfined.launch(job, argv));
  const workspace = await openWorkspace(repository({}), {
    sandbox: { ...unconfined, launch },
    home: `${home}/shown/replayx`,
    settings: Settings.parse({ readable: ['~/shown'] }),
  });
  onTestFinished(() => workspace.close());
  const tree = await workspace.store.git(['rev-parse', `${workspace.project.head}^{tree}`]);
  await workspace.run({ label: 'run', command: 'true', tree, seconds: 20 });

  const rules = [...profile.matchAll(/^\((\w+) file-read-data \(subpath "(.*)"\)\)$/gm)];
  const verbFor = (file) => rules.findLast(([, , folder]) => isWithin(folder, file))?.[1];
  expect([`${copy}/a`, `${home}/.cargo/bin/cargo`, `${home}/shown/a`].map(verbFor)).toEqual(Array(3).fill('allow'));
  const closed = [`${home}/.cargo/credentials.toml`, `${home}/shown/replayx/keys/key`, workspace.store.gitDir];
  expect(closed.map(verbFor)).toEqual(Array(3).fill('deny'));
  expect(profile).toContain('(allow network-bind (local ip "*:*"))');
});
