import type { ReactNode } from 'react';
import type { LentSkill, Skill } from '../../orchestrator/contracts/skill.ts';
import { visible } from './format.ts';
import { Facts } from './layout.tsx';
import { RUN_LABELS } from './names.ts';
import { Code, Prose } from './prose.tsx';

export function SkillFacts({ skill }: { skill: LentSkill & Pick<Skill, 'files'> }): ReactNode {
  const { cause, failure, commands, files, verdict } = skill;
  const facts = {
    Cause: cause && <Prose text={cause} />,
    Failure: failure && (
      <span className="line-clamp-2">{visible([failure.name, failure.message].filter(Boolean).join(': '))}</span>
    ),
    Repro: <Code>{visible(commands.failing)}</Code>,
    'Keeps a copy of': files && visible(files.map(({ file }) => file).join(', ')),
    'Its fix': verdict && RUN_LABELS[verdict].name,
  };
  return <Facts facts={facts} />;
}
