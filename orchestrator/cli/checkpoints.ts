import { checkpointFacts, CHECKPOINTS_NOTE } from '../contracts/checkpoint-words.ts';
import type { Checkpoints } from '../contracts/checkpoints.ts';
import { shortened } from '../text/display.ts';
import { oneLine } from './terminal.ts';

const MOST_SHOWN = 3;
const INTENT_CHARACTERS = 110;

/** The newest few, each with what its last session set out to do. */
export function checkpointLines({ checkpoints = [], olderCheckpoints = 0 }: Checkpoints): string[] {
  if (checkpoints.length === 0) return [];
  const older = checkpoints.length + olderCheckpoints - MOST_SHOWN;
  return [
    CHECKPOINTS_NOTE,
    ...(older > 0 ? [`… ${older} older`] : []),
    ...checkpoints.slice(-MOST_SHOWN).flatMap((checkpoint) => {
      const intent = checkpoint.sessions.findLast(({ summary }) => summary?.intent)?.summary?.intent;
      return [
        `- ${checkpoint.id}  ${oneLine(checkpointFacts(checkpoint))}`,
        ...(intent ? [`  "${oneLine(shortened(intent, INTENT_CHARACTERS))}"`] : []),
      ];
    }),
  ];
}
