import { messageOf } from '../../contracts/errors.ts';
import type { Incident } from '../../contracts/incident.ts';
import { TelemetrySettings } from '../../contracts/telemetry.ts';
import { Watcher } from '../../telemetry/watcher.ts';
import { readSettings } from '../../intake/settings.ts';
import { incidentOf } from '../../intake/telemetry/incident.ts';
import { openProject } from '../../workspace/project.ts';
import type { Log } from '../log.ts';
import type { ServedProject } from '../projects.ts';
import type { Service } from '../service.ts';

const MOST_WAITING = 100;

export interface Monitor {
  watcher: Watcher;
  close: () => Promise<void>;
}

/** Judges one project's telemetry at every step, and files a run for each new failure. */
export async function openMonitor(service: Service, { name, dir }: ServedProject, log: Log): Promise<Monitor> {
  const { telemetry = TelemetrySettings.parse({}) } = await readSettings(await openProject(dir));
  const watcher = new Watcher(telemetry);
  const waiting: Incident[] = [];
  let [held, judging]: [string, Promise<void>?] = [''];

  async function judge(): Promise<void> {
    // The latest step is still arriving.
    for (const detection of watcher.judge(Date.now() - watcher.stepMilliseconds)) {
      const incident = await incidentOf(detection, await openProject(dir));
      if (waiting.length < MOST_WAITING) waiting.push(incident);
      else log(`${MOST_WAITING} incidents wait for ${name}, so this one is dropped.`);
    }
    for (let [incident] = waiting; incident; [incident] = waiting) {
      if (!service.findRun(incident.id)) {
        const { runId } = await service.fileIncident('telemetry:detector', name, incident, incident.id);
        log(`Telemetry opened run ${runId}.`, { event: 'telemetry.opened', runId });
      }
      waiting.shift();
      held = '';
    }
  }
  function hold(error: unknown): void {
    if (held !== messageOf(error)) log(`Incidents from the telemetry of ${name} wait. ${messageOf(error)}`);
    held = messageOf(error);
  }

  const timer = setInterval(() => {
    judging ??= judge()
      .catch(hold)
      .finally(() => (judging = undefined));
  }, watcher.stepMilliseconds);
  return { watcher, close: async () => (clearInterval(timer), judging) };
}
