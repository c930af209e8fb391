import type { TelemetrySettings } from '../contracts/telemetry.ts';
import { Table } from './bounded.ts';
import { detect } from './detect.ts';
import type { Anomaly } from './detect.ts';
import type { Decoded } from './otlp/decode.ts';
import type { Shortfall } from './otlp/http.ts';
import { KEPT_STEPS, Window } from './window.ts';

const MOST_SERVICES = 16;
const [AHEAD_MILLISECONDS, BEHIND_MILLISECONDS] = [300_000, 3_600_000];
/** A failure that has not been seen for this long is a new one. */
const QUIET_MILLISECONDS = 6 * 3_600_000;
/** Symptoms that begin this close together are one failure. */
const TOGETHER_STEPS = 24;
const MOST_EPISODES = 100;

/** One failure of one service, whatever symptoms it has. */
interface Episode {
  symptoms: Set<string>;
  onset: number;
  /** When it was found, or for a leak, which slows and breaks all else in the end, when it was last seen. */
  until: number;
  lastSeen: number;
}

export interface Detection {
  window: Window;
  anomaly: Anomaly;
  at: number;
}

/** Keeps the windows of one project's services, and reports each failure once. */
export class Watcher {
  readonly stepMilliseconds: number;
  readonly #services: Table<{ window: Window; episodes: Episode[] }>;

  constructor(private readonly settings: Pick<TelemetrySettings, 'service' | 'stepSeconds'>) {
    this.stepMilliseconds = Math.round(settings.stepSeconds * 1000);
    this.#services = new Table(MOST_SERVICES, KEPT_STEPS * this.stepMilliseconds);
  }

  get windows(): Window[] {
    return this.#services.rows.map(({ window }) => window);
  }

  /** `now` is this machine's time, for telemetry that arrives live. */
  add({ entries, invalid }: Decoded, now?: number): Shortfall {
    const reasons = new Set(
      invalid > 0 ? ['Items with a missing time or a field of the wrong type were left out.'] : [],
    );
    let rejected = invalid;
    const reject = (reason: string) => (rejected++, reasons.add(reason));
    for (const entry of entries) {
      const {
        at,
        origin: { service },
      } = entry;
      if (service !== (this.settings.service ?? service)) continue;
      if (now !== undefined && (at > now + AHEAD_MILLISECONDS || at < now - BEHIND_MILLISECONDS)) {
        reject('Items over 5 minutes ahead of this server or an hour behind it were left out.');
        continue;
      }
      const row = this.#services.use(service, at, () => ({
        window: new Window(service, this.stepMilliseconds),
        episodes: [],
      }));
      const full = row?.window.add(entry);
      if (!row) reject(`Only ${MOST_SERVICES} services are followed. Name yours as telemetry.service in replayx.yaml.`);
      else if (full === 'instances') reject('Too many instances report their memory, so the newest were left out.');
      else if (full) reasons.add(`There are too many ${full} to tell apart, so the newest are only counted together.`);
    }
    return { rejected, reasons: [...reasons] };
  }

  /** The failures that have not been reported before. */
  judge(now: number): Detection[] {
    const together = TOGETHER_STEPS * this.stepMilliseconds;
    return this.#services.rows.flatMap((row) => {
      const { window } = row;
      row.episodes = row.episodes.filter(({ lastSeen }) => now - lastSeen < QUIET_MILLISECONDS).slice(-MOST_EPISODES);
      return detect(window, now).flatMap((anomaly) => {
        const { onset, symptom, key } = anomaly;
        const name = `${symptom} ${key}`;
        const known =
          row.episodes.find(({ symptoms }) => symptoms.has(name)) ??
          row.episodes.find((episode) => onset > episode.onset - together && onset < episode.until + together);
        const episode = known ?? { symptoms: new Set(), onset, until: now, lastSeen: now };
        episode.symptoms.add(name);
        Object.assign(episode, { lastSeen: now }, symptom === 'memory' && { until: now });
        if (known) return [];
        row.episodes.push(episode);
        return [{ window, anomaly, at: now }];
      });
    });
  }
}
