import type { Observation, SystemGraph, TelemetryCitation } from '../contracts/telemetry.ts';
import type { Citation } from '../contracts/theory.ts';

/** The records that led the graph to the files of these citations. */
export function recordsBehind(
  citations: Citation[],
  { records }: Observation,
  { nodes }: SystemGraph,
): TelemetryCitation[] {
  const cited = nodes.filter(({ place }) => citations.some(({ file }) => file === place?.file));
  return records
    .filter(({ id }) => cited.some((node) => node.records.includes(id)))
    .map(({ id, title }) => ({ id, quote: title }));
}

/** What is wrong with a theory's citations of telemetry, if anything. */
export function faultyRecord(citations: TelemetryCitation[], seen: Observation | undefined): string | null {
  for (const { id, quote } of citations) {
    const record = seen?.records.find((each) => each.id === id);
    if (!record) return `It cites the telemetry ${id}, which does not exist.`;
    if (!quote.trim() || !`${record.title}\n${record.detail}`.includes(quote.trim()))
      return `Its quote is not what the telemetry ${id} says.`;
  }
  return null;
}
