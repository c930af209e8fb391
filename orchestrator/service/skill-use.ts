import type { SkillList, SkillUse } from '../contracts/api.ts';
import { OperatorError } from '../contracts/errors.ts';
import { loadSkills } from '../skills/catalog.ts';
import { identityOf, openProject } from '../workspace/project.ts';
import type { ServedProject } from './projects.ts';
import type { RunIndex } from './runs/run-index.ts';

/** Each project's skills, the most reused first. One project's damaged skill does not hide another's. */
export async function listSkills(home: string, projects: ServedProject[], index: RunIndex): Promise<SkillList> {
  const list: SkillList = { skills: [], problems: [] };
  for (const project of projects) {
    try {
      list.skills.push(...(await skillsOf(home, project, index)));
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      list.problems.push(error.stop);
    }
  }
  list.skills.sort((a, b) => b.reused - a.reused);
  return list;
}

async function skillsOf(home: string, { name, dir }: ServedProject, index: RunIndex): Promise<SkillUse[]> {
  const project = await openProject(dir);
  const reuses = index.all().filter(({ skill, repo }) => skill && repo === dir);
  return loadSkills(home, await identityOf(project, project.head)).map((skill) => {
    const rows = reuses.filter((entry) => entry.skill === skill.id).map(({ row }) => row);
    return {
      project: name,
      skill,
      reused: rows.length,
      proven: rows.filter(({ outcome }) => outcome === 'proven').length,
      passed: rows.filter(({ outcome }) => outcome === 'passed').length,
      lastRunId: rows[0]?.runId ?? null,
      hasRun: index.get(skill.runId) !== null,
    };
  });
}
