// The repro of an incident from telemetry: starts the service, loads it, and fails if the detector finds the symptom.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../contracts/errors.ts';
import { SYMPTOM_ERRORS } from '../../contracts/telemetry.ts';
import type { LoadResult } from '../../contracts/telemetry.ts';
import { memoryGrew, settledPart } from '../detectors/memory.ts';
import { errorsJumped, LASTING_STEPS, latencyShifted } from '../detectors/requests.ts';
import { failureRate } from '../steps.ts';
import { openCollector } from './collector.ts';
import type { Collector } from './collector.ts';
import { drive } from './drive.ts';
import { openGauge } from './gauge.ts';
import { CannotCheck, freePort, isListening } from './loopback.ts';
import { Plan, RESULT_MARK } from './plan.ts';
import { startProgram } from './program.ts';
import { Traffic } from './traffic.ts';

/** As a shell says that a command cannot run, which ReplayX never takes for the bug. */
const CANNOT_RUN = 126;
/** An SDK that ignores the variables sends its spans every five seconds. */
const EXPORT_MILLISECONDS = 6000;
const POLL_MILLISECONDS = 20;

check(Plan.parse(JSON.parse(fs.readFileSync(process.argv[2] ?? '', 'utf8')))).then(
  ({ failure, result }) =>
    end(failure ? 1 : 0, [RESULT_MARK + JSON.stringify(result), failure ?? 'The symptom is not there.']),
  (error: unknown) =>
    end(CANNOT_RUN, [`The load check failed to run: ${messageOf(error).replace(/\s+/g, ' ').slice(0, 900)}`]),
);

async function check(plan: Plan): Promise<{ failure: string | null; result: LoadResult }> {
  const [collector, gauge] = await Promise.all([openCollector(), openGauge()]);
  const port = plan.port ?? (await freePort());
  // It could be a real deployment, or one of the host's `services`.
  if (await isListening(port)) throw new CannotCheck(`port ${port} was in use before the service started.`);
  const service = startProgram(plan.start, {
    ...process.env,
    ...collector.env,
    PORT: String(port),
    REPLAYX_GAUGE_PORT: String(gauge.port),
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(path.join(__dirname, 'heap.cjs'))}`,
  });
  while (!(await isListening(port))) {
    if (service.hasEnded())
      throw new CannotCheck(`telemetry.start ended before it listened on $PORT. ${service.tail().slice(-800)}`);
    await sleep(POLL_MILLISECONDS);
  }

  const traffic = new Traffic(plan, port, () => gauge.read(service.pid));
  await drive(plan, traffic);
  const answers = await traffic.answers();
  const { exported } = collector;
  const answered = traffic.sent + answers.length - (traffic.statuses[0] ?? 0);
  for (
    let waited = 0;
    exported.requests < answered && waited < EXPORT_MILLISECONDS && !service.hasEnded();
    waited += POLL_MILLISECONDS
  )
    await sleep(POLL_MILLISECONDS);

  const byRound = (value: (round: Traffic['rounds'][number]) => number) =>
    traffic.memory.map(([count], index): [number, number] => {
      const round = traffic.rounds[index];
      return [count, round ? Number(value(round).toFixed(2)) : 0];
    });
  const curves = {
    errors: byRound((round) => 100 * failureRate([round])),
    latency: byRound((round) => round.latency(plan.latency?.share ?? 0.5)),
    memory: traffic.memory,
  };
  const died = service.hasEnded() ? `${service.tail()}\nServiceExitError: the service ended under load` : null;
  return {
    failure: died ?? symptomOf(plan, traffic, collector),
    result: { curves, statuses: traffic.statuses, answers, exported },
  };
}

function symptomOf(
  { symptom, errorRate, latency, fingerprint }: Plan,
  { rounds, memory }: Traffic,
  { thrown }: Collector,
): string | null {
  const printed = (kind: keyof typeof SYMPTOM_ERRORS) =>
    `${SYMPTOM_ERRORS[kind].name}: ${SYMPTOM_ERRORS[kind].message}`;
  const recent = rounds.slice(-LASTING_STEPS);
  if (symptom === 'memory') return memoryGrew(settledPart(memory).map(([, bytes]) => bytes)) ? printed(symptom) : null;
  if (symptom === 'latency') return latency && latencyShifted(latency, recent) ? printed(symptom) : null;
  // Requests that go on failing are the same incident, even if the exception is no longer reported.
  return thrown.get(fingerprint ?? '') ?? (errorsJumped(errorRate, recent) ? printed('errors') : null);
}

function end(code: number, lines: string[]): void {
  process.stdout.write(`${lines.join('\n\n')}\n`, () => process.exit(code));
}
