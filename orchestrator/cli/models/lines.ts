import { agentFor } from '../../agents/index.ts';
import type { Role } from '../../contracts/worker.ts';
import { columns } from '../columns.ts';
import { coloursFor, oneLine } from '../terminal.ts';
import type { AgentReport, RoleReport } from './report.ts';

const { bold } = coloursFor(process.stdout);

export const WORK_OF: Record<Role, string> = {
  repro: 'repros and hidden tests',
  diagnosis: 'theories',
  challenger: 'the review',
  fix: 'patches',
  ask: 'questions',
};

export function agentLines(report: AgentReport): string[] {
  const { engine, name, version, provider, problem, roles } = report;
  const usedWith = engine === agentFor().id ? '' : `, used only with --engine ${engine}`;
  const heading = oneLine(problem ? `${problem.cause} ${problem.next}` : `${version}, provider ${provider}${usedWith}`);
  const shown = roles.filter(({ model }) => model !== null).map((role) => roleCells(report, role));
  return [
    `${bold(name)}  ${heading}`,
    ...table(['MODEL', 'DESCRIPTION'], modelCells(report)),
    ...table(['ROLE', 'FOR', 'MODEL', 'EFFORT', 'WHY'], shown),
  ];
}

export const modelCells = ({ models }: AgentReport): string[][] =>
  models.map(({ name, aliasOf, description }) => [aliasOf ? `${name} (now ${aliasOf})` : name, description]);

function roleCells({ name, problem: absent }: AgentReport, report: RoleReport): string[] {
  const { role, model, effort, pinnedBy, isListed, isAvailable, problem } = report;
  const why = pinnedBy ? `pinned by ${pinnedBy}` : `${name}'s own default`;
  const unlisted = !isListed && !absent && 'not in the list, so --check would ask the provider';
  const state = problem ? `unavailable: ${problem.cause}` : isAvailable ? 'it answers' : unlisted;
  return [role, WORK_OF[role], model ?? '', effort ?? 'default', state ? `${why}; ${state}` : why];
}

const table = (heads: string[], rows: string[][]): string[] =>
  rows.length > 0 ? ['', ...columns([heads, ...rows.map((row) => row.map(oneLine))]).map((line) => `  ${line}`)] : [];
