// A burst of mentions at a server whose workers are busy, and whose queue is too short for them. Each comes twice.
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { p99, printRatio, sized } from './measure.ts';
import { countRuns, inScratch, serve, until } from './support/product.ts';
import { loopbackSlack, mention, signedMention } from './support/slack.ts';

const [EVENTS, TARGET_MILLISECONDS] = [sized(200), 200];
const REPORT = 'checkout is overselling stock during concurrent orders';

await burst('within a second', 1000 / EVENTS);
await burst('in one instant', 0);

function burst(name: string, gap: number): Promise<void> {
  return inScratch(async (temp) => {
    const [shop, { replies, env }] = [await buildDemoRepository(path.join(temp, 'shop')), await loopbackSlack()];
    const start = (queue: number) =>
      serve(path.join(temp, 'home'), ['--api-only', '--repo', shop, '--queue', String(queue)], env);
    const events = Array.from({ length: EVENTS }, (_, at) => at + 2);

    const floor = await emptyServer();
    const short = await start(Math.ceil(EVENTS / 2));
    await Promise.all([0, 1].map((event) => mention(short.url, event, REPORT)));
    await until('two busy workers', async () => (await countRuns(short.url, '?state=running')) >= 2);
    const acknowledge = async (url: string): Promise<number> => {
      const sends = events.map((event) => signedMention(url, event, REPORT));
      return p99(await Promise.all(sends.map((send, at) => sleep(at * gap).then(send))));
    };
    const [least, ours] = [await acknowledge(floor.url), await acknowledge(short.url)];
    await floor.stop();
    printRatio(`acknowledge ${EVENTS} events sent ${name}: p99 / target`, ours, TARGET_MILLISECONDS);
    printRatio('the same against a server that checks and stores nothing', ours, least);
    await until('a reply to each event', () => new Set(replies).size === EVENTS + 2);
    await short.stop();

    // A longer queue takes in those that waited, with no need to execute a hundred runs first.
    const { url } = await start(1000);
    await Promise.all(events.map((event) => mention(url, event, REPORT)));
    await until('a run for each event', async () => (await countRuns(url)) >= EVENTS + 2);
    await sleep(2000);
    const counts = [await countRuns(url), replies.length, new Set(replies).size].map((count) => count - 2);
    console.log(`  after a restart and a second delivery: ${counts[0]} runs, ${counts[1]} replies`);
    if (counts.some((count) => count !== EVENTS)) throw new Error('An event was lost or doubled.');
  });
}

/** Node's own server, in a process of its own, which answers every request at once. */
async function emptyServer(): Promise<{ url: string; stop: () => Promise<unknown> }> {
  const code = `const server = http.createServer((request, response) => request.resume().on('end', () => response.end()));
    server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`;
  const server = execa(process.execPath, ['-e', code], { reject: false });
  return { url: String(await once(server.stdout, 'data')).trim(), stop: () => (server.kill(), server) };
}
