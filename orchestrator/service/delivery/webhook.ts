import type { NoticeAnswer } from '../../contracts/webhooks.ts';
import type { Context } from '../../delivery/context.ts';
import type { ForgeClient } from '../../delivery/forges/forge.ts';
import { findRemote } from '../../delivery/remote.ts';
import type { Http } from '../http/route.ts';
import { parseJson } from '../http/input.ts';
import { readSigned } from '../webhooks/open-webhooks.ts';
import type { Watcher } from './watcher.ts';

/** A payload only says where to look. Whatever is acted on is read from the forge's API. */
export async function receiveNotice(
  http: Http,
  webhook: NonNullable<ForgeClient['webhook']>,
  { ledger, forge }: Context,
  dirs: string[],
  watcher: Watcher,
): Promise<Response> {
  const answer = (status: NoticeAnswer['status']): Response => http.json({ status });
  const notice = webhook.read(parseJson((await readSigned(http, webhook)).toString()));
  const remotes = await Promise.all(dirs.map((dir) => findRemote(forge, dir)));
  const remote = remotes.find((each) => each?.target.repository.toLowerCase() === notice?.repository.toLowerCase());
  if (!notice || !remote) return answer('ignored');

  const { number, redRun } = notice;
  if (number !== undefined) watcher.memory.touched.add(number);
  if (redRun) {
    const key = `notice ${remote.target.repository} ${redRun.id} ${redRun.attempt}`;
    if (ledger.lines('noticed').some((line) => line.key === key)) return answer('duplicate');
    ledger.append({ type: 'noticed', key, repo: remote.dir, workflowRun: redRun.id });
  }
  watcher.wake();
  return answer('accepted');
}
