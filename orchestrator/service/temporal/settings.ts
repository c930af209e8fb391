import manifest from '../../../package.json' with { type: 'json' };
import { hasCode, messageOf, OperatorError } from '../../contracts/errors.ts';

export interface TemporalSettings {
  /** What both of Temporal's kinds of connection take. */
  connection: { address: string; apiKey?: string; tls: boolean };
  namespace: string;
  taskQueue: string;
  /** A worker that sends no heartbeat for this long is replaced. */
  silenceMilliseconds: number;
}

/** Null when no address is set. */
export function readTemporalSettings(env: NodeJS.ProcessEnv): TemporalSettings | null {
  const read = (name: string) => env[`REPLAYX_TEMPORAL_${name}`]?.trim() || undefined;
  const [address, apiKey] = [read('ADDRESS'), read('API_KEY')];
  if (!address) return null;
  const [, scheme, place] = /^(https?:\/\/)?((?:[\w.-]+|\[[\da-f:]+\]):\d{1,5})\/?$/i.exec(address) ?? [];
  if (!place) {
    throw new OperatorError(
      'REPLAYX_TEMPORAL_ADDRESS: it is not HOST:PORT.',
      'Write it as in localhost:7233, or https://HOST:PORT for TLS.',
    );
  }
  const seconds = Number(read('SILENCE_SECONDS') ?? 30);
  if (!(seconds >= 2 && seconds <= 3600)) {
    throw new OperatorError('REPLAYX_TEMPORAL_SILENCE_SECONDS: it is out of range.', 'Give a number from 2 to 3600.');
  }
  return {
    connection: { address: place, apiKey, tls: scheme?.toLowerCase() === 'https://' || apiKey !== undefined },
    namespace: read('NAMESPACE') ?? 'default',
    taskQueue: read('TASK_QUEUE') ?? 'replayx',
    silenceMilliseconds: seconds * 1000,
  };
}

/** Loads code that needs Temporal's packages, which an install of ReplayX leaves out. */
export async function withPackages<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    if (!hasCode(error, 'ERR_MODULE_NOT_FOUND')) throw error;
    const packages = Object.entries(manifest.peerDependencies).map(([name, range]) => `${name}@${range}`);
    throw new OperatorError(
      "REPLAYX_TEMPORAL_ADDRESS is set, and Temporal's packages are not installed.",
      `Install them beside ReplayX, with --global if you installed it so: npm install ${packages.join(' ')}`,
      { cause: error },
    );
  }
}

export const unreachable = ({ connection, namespace }: TemporalSettings, cause: unknown): OperatorError =>
  new OperatorError(
    `Temporal at ${connection.address} cannot be used with the namespace ${namespace} (${messageOf(cause)}).`,
    'Start it, or correct the REPLAYX_TEMPORAL_ variables.',
    { cause },
  );
