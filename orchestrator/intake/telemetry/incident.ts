import { sha256 } from '../../contracts/digest.ts';
import type { Incident } from '../../contracts/incident.ts';
import { SafeRequest } from '../../contracts/telemetry.ts';
import type { Deployment, Observation, TelemetryRecord } from '../../contracts/telemetry.ts';
import { WARM_UP_STEPS } from '../../telemetry/detect.ts';
import { failureRate } from '../../telemetry/steps.ts';
import type { Detection } from '../../telemetry/watcher.ts';
import type { Release, Route, Sampled } from '../../telemetry/window.ts';
import { redact } from '../../text/redact.ts';
import type { Project } from '../../workspace/project.ts';
import { Prose } from '../alerts/payload.ts';
import { commitOfRelease } from '../alerts/release.ts';
import { cleanIncident } from '../incident.ts';
import { describe } from './describe.ts';

const MOST = { spans: 3, exceptions: 2, logs: 3 };
const DAY = 86_400_000;

const clean = (text: string): string => Prose.parse(redact(text));

/** Copies what a detection rests on out of its window, without secrets, addresses or e-mail addresses. */
export async function incidentOf(detection: Detection, project: Project): Promise<Incident> {
  const { window, anomaly } = detection;
  const { title, figures, error, routes, curve, latency = null } = describe(detection);
  const { before, after, onset } = releasesAround(detection);
  const records: TelemetryRecord[] = [];
  const record = (kind: TelemetryRecord['kind'], at: number, heading: string, detail = '') => {
    const id = `${kind}-${records.filter((other) => other.kind === kind).length + 1}`;
    records.push({ id, kind, at: Math.round(at), title: clean(heading), detail: clean(detail) });
    return id;
  };

  const series = record('series', onset, figures);
  const samples = routes.flatMap((route) => samplesOf(route, detection));
  for (const { at, route, again, status, milliseconds, traceId } of samples.slice(0, MOST.spans))
    record(
      'span',
      at,
      `${again ? `${again.method} ${again.target}` : route} took ${milliseconds.toFixed(1)} ms${status ? ` and answered ${status}` : ''}`,
      `Trace ${traceId}`,
    );
  const isNew = (exception: { first: number }) => exception.first >= onset - window.stepMilliseconds;
  const exceptions = anomaly.symptom === 'exception' ? [anomaly.exception] : window.exceptions.rows.filter(isNew);
  for (const { latest } of exceptions.slice(0, MOST.exceptions))
    record('exception', latest.at, latest.headline, latest.text);
  for (const { at, text } of window.logs.filter((log) => log.at >= onset && log.text).slice(-MOST.logs))
    record('log', at, text);

  const observed = {
    service: clean(window.service),
    symptom: anomaly.symptom,
    routes: routes.map(({ name }) => clean(name)),
    onset: Math.round(onset),
    curve,
    code: routes
      .flatMap(({ code }) => code)
      .map((code) => ({ record: series, file: clean(code.file), function: clean(code.function) })),
    errorRate: failureRate(routes[0]?.steps.before(onset - window.stepMilliseconds) ?? []),
    latency,
    fingerprint: anomaly.symptom === 'exception' ? anomaly.key : null,
    bytesPerRequest: anomaly.symptom === 'memory' ? Math.max(0, Math.round(anomaly.bytesPerRequest)) : null,
    requests: samples.flatMap(
      ({ again }) => (again && SafeRequest.safeParse({ ...again, target: clean(again.target) }).data) ?? [],
    ),
  };
  const deploymentOf = async (release: Release | undefined): Promise<Deployment | null> => {
    if (!release?.version) return null;
    const commit = await commitOfRelease(project, release.revision || release.version);
    const [at, version] = [Math.round(release.at), redact(release.version)];
    const detail = commit ? `Commit ${commit}` : "Its version names no commit on HEAD's history.";
    return { id: record('deployment', at, `Version ${version} began to report`, detail), version, commit, at };
  };
  const telemetry: Observation = {
    ...observed,
    before: await deploymentOf(before),
    after: await deploymentOf(after),
    records,
  };

  const when = `It began at ${new Date(onset).toISOString()}${after?.version ? `, under version ${after.version}` : ''}.`;
  // A restarted server takes an old symptom for the norm, but for a leak. That gets the same id again.
  const identity = [
    window.service,
    anomaly.key,
    anomaly.symptom === 'memory' ? [anomaly.instance.origin, Math.floor(onset / DAY)] : onset,
  ];
  const id = `telemetry-${sha256(JSON.stringify([project.dir, ...identity])).slice(0, 8)}`;
  return {
    ...cleanIncident('telemetry', {
      id,
      title: clean(title),
      report: clean(`${figures}. ${when}`),
      logs: clean(error),
    }),
    telemetry,
  };
}

/** A symptom that shows as soon as a deployment's warm-up is over began with that deployment. */
function releasesAround({ window, anomaly, at: now }: Detection): { before?: Release; after?: Release; onset: number } {
  const releases = window.releases.rows.sort((a, b) => a.at - b.at);
  const { onset } = anomaly;
  const index = releases.findLastIndex(({ at, version }) =>
    anomaly.symptom === 'memory' ? version === anomaly.instance.origin.version : at <= onset + (now - onset) / 3,
  );
  const [before, after] = [releases[index - 1], releases[index]];
  const isAtOnce = before && after && onset - after.at <= (WARM_UP_STEPS + 2) * window.stepMilliseconds;
  return { before, after, onset: isAtOnce ? after.at : onset };
}

/** Requests since the onset. Those that failed alternate with those that did not, which a fix must keep working. */
function samplesOf({ failed, passed }: Route, { anomaly }: Detection): Sampled[] {
  const recent = failed.filter(({ at }) => at >= anomaly.onset);
  const threw = recent.filter(
    ({ traceId }) => anomaly.symptom === 'exception' && anomaly.exception.traces.includes(traceId),
  );
  const isFailure = anomaly.symptom === 'exception' || anomaly.symptom === 'errors';
  const failing = threw.length > 0 ? threw : isFailure ? recent : [];
  if (failing.length === 0) return passed;
  return failing.flatMap((sample, index) => [sample, ...passed.slice(index, index + 1)]);
}
