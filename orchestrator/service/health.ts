import fs from 'node:fs';
import { agentFor } from '../agents/index.ts';
import { artifactsFolder } from '../bundle/home.ts';
import type { Ops } from '../contracts/api.ts';
import { messageOf } from '../contracts/errors.ts';
import type { EngineChoice } from '../contracts/request.ts';
import { readSettings } from '../intake/settings.ts';
import { openProject } from '../workspace/project.ts';
import { detectSandbox, SANDBOX_INSTALL_STEP } from '../workspace/sandboxes/index.ts';
import type { AuditTrail } from './audit.ts';
import type { Chats } from './chat.ts';
import type { ServedProject } from './projects.ts';
import type { Temporal } from './temporal/submit.ts';

const LEAST_FREE_GIGABYTES = 1;
const LEAST_READY_MEGABYTES = 16;

type Check = Ops['health'][number];
type Finding = Omit<Check, 'name'>;

interface Parts {
  home: string;
  projects: ServedProject[];
  audit: AuditTrail;
  chats: Chats;
  engine: EngineChoice;
  temporal?: Temporal;
}

/** What can go wrong while the server runs. A check that throws has failed, and the others still answer. */
export function checkHealth({ home, projects, audit, chats, engine, temporal }: Parts): Promise<Check[]> {
  return Promise.all([
    check('sandbox', checkSandbox),
    check('engine', () => checkEngine(engine, chats)),
    check('storage', () => checkStorage(home)),
    ...(temporal ? [check('workers', () => checkWorkers(temporal))] : []),
    check('audit trail', () => checkAudit(audit)),
    ...projects.map(({ name, dir }) => check(`project ${name}`, () => checkProject(dir))),
  ]);
}

/** Whether the home has room for a new run. */
export async function canStore(home: string): Promise<boolean> {
  const { status } = await check('storage', () => checkStorage(home));
  return status !== 'failed';
}

async function check(name: string, look: () => Finding | Promise<Finding>): Promise<Check> {
  try {
    return { name, ...(await look()) };
  } catch (error) {
    return { name, status: 'failed', text: messageOf(error) };
  }
}

async function checkSandbox(): Promise<Finding> {
  const { kind, confines, problem } = await detectSandbox();
  return !confines
    ? { status: 'warning', text: `None (${problem}). ${SANDBOX_INSTALL_STEP}` }
    : { status: 'ok', text: kind };
}

async function checkEngine(engine: EngineChoice, chats: Chats): Promise<Finding> {
  if (engine === 'embedded') return { status: 'ok', text: 'Embedded' };
  const stop = await chats.unavailable();
  if (!stop) return { status: 'ok', text: agentFor(engine).name };
  return engine !== 'auto'
    ? { status: 'failed', text: stop.cause }
    : { status: 'warning', text: `Embedded alone. ${stop.cause}` };
}

async function checkStorage(home: string): Promise<Finding> {
  await fs.promises.access(artifactsFolder(home), fs.constants.W_OK);
  const { bavail, bsize } = await fs.promises.statfs(artifactsFolder(home));
  const free = (bavail * bsize) / 2 ** 30;
  const status = free * 1024 < LEAST_READY_MEGABYTES ? 'failed' : free < LEAST_FREE_GIGABYTES ? 'warning' : 'ok';
  return { status, text: `${free.toFixed(1)} GB free` };
}

async function checkWorkers(temporal: Temporal): Promise<Finding> {
  const count = await temporal.countWorkers();
  return count > 0
    ? { status: 'ok', text: `${count} asked Temporal for work lately` }
    : { status: 'failed', text: 'None has asked Temporal for work. Start `replayx worker`.' };
}

function checkAudit({ unreadableLines, file }: AuditTrail): Finding {
  return unreadableLines > 0
    ? { status: 'warning', text: `Lines that cannot be read, and are left out: ${unreadableLines}. See ${file}.` }
    : { status: 'ok', text: 'Every line can be read' };
}

async function checkProject(dir: string): Promise<Finding> {
  const project = await openProject(dir);
  await readSettings(project);
  return { status: 'ok', text: `At ${project.head.slice(0, 8)}` };
}
