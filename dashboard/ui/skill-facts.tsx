import type { ReactNode } from 'react';
import type { LentSkill } from '../../orchestrator/contracts/skill.ts';
import { visible } from './format.ts';
import { Facts } from './layout.tsx';
import { Code, Prose } from './prose.tsx';

export function SkillFacts({ skill: { cause, failure, commands } }: { skill: LentSkill }): ReactNode {
  const facts = {
    Cause: cause && <Prose text={cause} />,
    Failure: failure && (
      <span className="line-clamp-2">{visible([failure.name, failure.message].filter(Boolean).join(': '))}</span>
    ),
    Repro: <Code>{visible(commands.failing)}</Code>,
  };
  return <Facts facts={facts} />;
}
