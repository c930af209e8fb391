// Questions about a run lie beside its sealed folder, a file a turn. A turn appears whole and is never changed.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { RunId } from '../contracts/common.ts';
import { ChatTurn } from '../contracts/worker.ts';
import { listEntries, readStored, toJson } from './files.ts';
import { artifactsFolder, makePrivateFolder } from './home.ts';

export const chatFolder = (home: string, runId: string): string =>
  path.join(artifactsFolder(home), `${RunId.parse(runId)}.chat`);

/** Oldest first. */
export function readChat(home: string, runId: string): ChatTurn[] {
  const folder = chatFolder(home, runId);
  const entries = fs.existsSync(folder) ? listEntries(folder) : [];
  return entries
    .filter(({ name }) => name.endsWith('.json'))
    .map(({ name }) => readStored(path.join(folder, name), ChatTurn));
}

export function appendChatTurn(home: string, runId: string, turn: ChatTurn): void {
  const draft = path.join(makePrivateFolder(chatFolder(home, runId)), `${Date.parse(turn.at)}-${randomUUID()}`);
  fs.writeFileSync(draft, toJson(ChatTurn.parse(turn)), { flush: true, mode: 0o600 });
  fs.renameSync(draft, `${draft}.json`);
}
