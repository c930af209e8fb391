import type { EvidencePacket } from '../contracts/evidence.ts';
import { gatherPacket } from '../diagnosis/leads.ts';
import { checkFilesOf } from '../run/check-files.ts';
import type { Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { baseTreeOf } from '../run/trees.ts';
import { systemGraph } from '../telemetry/graph/graph.ts';
import { memoizeWeak } from '../util/memoize.ts';

const MOST_TELEMETRY_LEADS = 10;

/** Where the report and the telemetry point, before anything has run. */
export const packetOf = memoizeWeak(async (run: Run): Promise<EvidencePacket> => {
  const { incident, base } = run.bundle.request;
  const [workspace, tree] = await Promise.all([run.workspace(), baseTreeOf(run)]);
  const checks = await checkFilesOf(run, tree);
  const packet = await gatherPacket(workspace, base, reportText(incident), checks);
  if (!incident.telemetry) return packet;
  // The words of such a report are ReplayX's own, and lead nowhere.
  const graph = await systemGraph(workspace, base, incident.telemetry, checks);
  const leads = graph.suspects.map(({ strength, reason, ...place }) => ({
    ...place,
    score: strength,
    reasons: [reason],
  }));
  return { ...packet, leads: leads.slice(0, MOST_TELEMETRY_LEADS), graph };
});
