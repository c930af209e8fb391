import fs from 'node:fs';
import path from 'node:path';
import { Bundle } from '../../bundle/bundle.ts';
import { OperatorError } from '../../contracts/errors.ts';
import type { Incident } from '../../contracts/incident.ts';
import type { Settings } from '../../contracts/settings.ts';
import { TelemetrySettings } from '../../contracts/telemetry.ts';
import { BadExport, decodeProtobuf, parseJson, readExport, SIGNALS } from '../../telemetry/otlp/decode.ts';
import type { Decoded } from '../../telemetry/otlp/decode.ts';
import { unzip } from '../../telemetry/otlp/http.ts';
import { Watcher } from '../../telemetry/watcher.ts';
import type { Detection } from '../../telemetry/watcher.ts';
import { decodeLoosely, readBytes } from '../../text/read-file.ts';
import type { Project } from '../../workspace/project.ts';
import { incidentOf } from './incident.ts';

const MOST_MEGABYTES = 200;
const FORMATS =
  "Give OTLP as JSON, one export to a line or to a file, or as protobuf, as a collector's file exporter writes them.";

/** Plays recorded OTLP files through the detectors in the order of their times, up to the first incident. */
export async function readRecording(
  files: string[],
  project: Project,
  { telemetry: settings = TelemetrySettings.parse({}) }: Settings,
): Promise<{ incident: Incident; notices: string[] }> {
  const [folder = ''] = files;
  if (files.length === 1 && fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return { incident: incidentOfRun(folder), notices: [] };
  const exports: Decoded[] = [];
  for (const file of files) exports.push(...(await readFile(file)));
  const entries = exports.flatMap((each) => each.entries).sort((a, b) => a.at - b.at);
  const invalid = exports.reduce((sum, each) => sum + each.invalid, 0);
  const notices = new Set(invalid > 0 ? [`--telemetry: items that are not valid, and are left out: ${invalid}.`] : []);

  const watcher = new Watcher(settings);
  const step = watcher.stepMilliseconds;
  let detection: Detection | undefined;
  for (const [index, entry] of entries.entries()) {
    for (const reason of watcher.add({ entries: [entry], invalid: 0 }).reasons) notices.add(`--telemetry: ${reason}`);
    const end = entry.at - (entry.at % step) + step;
    if ((entries[index + 1]?.at ?? end) >= end) [detection] = watcher.judge(end);
    if (detection) return { incident: await incidentOf(detection, project), notices: [...notices] };
  }
  const seconds = Math.round(((entries.at(-1)?.at ?? 0) - (entries[0]?.at ?? 0)) / 1000);
  const services =
    watcher.windows.map(({ service }) => service).join(', ') ||
    `no service${settings.service ? ` named ${settings.service}` : ''}`;
  throw new OperatorError(
    `--telemetry: no incident was found in ${entries.length} items over ${seconds} s, from ${services}.${invalid > 0 ? ` ${invalid} more are not valid OTLP.` : ''}`,
    `Include 40 healthy steps before it and 30 of it. A step is ${settings.stepSeconds} s: see telemetry.stepSeconds in replayx.yaml.`,
  );
}

/** So that a patch can be judged against an incident that the server found. Only data is taken, and no command. */
function incidentOfRun(folder: string): Incident {
  const { incident, runId } = Bundle.open(folder).request;
  if (incident.telemetry) return incident;
  throw new OperatorError(`--telemetry: run ${runId} was not opened by telemetry.`, 'Give its report with --text.');
}

async function readFile(file: string): Promise<Decoded[]> {
  try {
    const stored = await readBytes('--telemetry', file, MOST_MEGABYTES);
    const bytes = stored[0] === 0x1f && stored[1] === 0x8b ? await unzip(stored, MOST_MEGABYTES * 2 ** 20) : stored;
    const isJson = /\.(nd)?jsonl?(\.gz)?$/i.test(file) || /^\s*\{\s*["}]/.test(decodeLoosely(bytes.subarray(0, 1000)));
    return isJson ? readJson(decodeLoosely(bytes)) : readProtobuf(file, bytes);
  } catch (error) {
    if (!(error instanceof BadExport)) throw error;
    throw new OperatorError(`--telemetry: ${file}: ${error.message}`, FORMATS, { cause: error });
  }
}

/** An export starts a line, whether it takes that one line or is printed over many. */
function readJson(text: string): Decoded[] {
  let line = 1;
  return text.split(/(?<=\}\s{0,99}[\r\n])(?=\{)/).flatMap((document) => {
    try {
      const message = parseJson(document);
      if (Array.isArray(message)) throw new BadExport(400, 'It is a list, and not an export.');
      line += document.match(/\r\n?|\n/g)?.length ?? 0;
      return SIGNALS.map((signal) => readExport(signal, message));
    } catch (error) {
      throw error instanceof BadExport ? new BadExport(400, `From line ${line}: ${error.message}`) : error;
    }
  });
}

/** Protobuf does not say which signal it holds. A collector puts each export's length before it. */
function readProtobuf(file: string, bytes: Buffer): Decoded[] {
  const signal = SIGNALS.find((name) => path.basename(file).toLowerCase().includes(name.slice(0, -1)));
  if (!signal)
    throw new BadExport(400, 'It is not JSON, and as protobuf its name must hold "traces", "metrics" or "logs".');
  if (bytes[0] === 0x0a) return [decodeProtobuf(signal, bytes)];
  const exports: Decoded[] = [];
  for (let at = 0; at < bytes.length;) {
    const end = at + 4 + (at + 4 <= bytes.length ? bytes.readUInt32BE(at) : 0);
    if (end > bytes.length) throw new BadExport(400, 'It is not OTLP, or its last export is cut short.');
    exports.push(decodeProtobuf(signal, bytes.subarray(at + 4, end)));
    at = end;
  }
  return exports;
}
