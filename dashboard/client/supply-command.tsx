import type { ReactNode } from 'react';
import type { RunDetail } from '../../orchestrator/contracts/api.ts';
import { commandWanted } from '../../orchestrator/contracts/command-wanted.ts';
import { Advice } from '../ui/invocation.tsx';
import { COMMAND_FIELDS } from '../ui/names.ts';
import { CommandInput, Field, Form, startRun } from './form.tsx';
import { SignInLink } from './session.tsx';

const WRITE_ONE = 'Write a script or test that fails while the bug is there, and give the command that runs it.';

/** The next step of a run that needs a repro, or whose command could not run. Only an operator gives commands. */
export function SupplyCommand({ run, isOperator }: { run: RunDetail; isOperator: boolean }): ReactNode {
  const role = commandWanted(run.summary);
  if (!role) return null;
  const advice = run.summary?.stop?.next ?? '';
  const isFaulty = run.outcome === 'failed';
  return (
    <div className="space-y-3">
      <p>
        {/* Advice that names the flag is for a terminal. */}
        {isFaulty ? (
          'Correct the command and run again.'
        ) : (
          <Advice text={/--failing/.test(advice) ? WRITE_ONE : advice} />
        )}
      </p>
      {isOperator ? (
        <Form
          primary
          button={isFaulty ? 'Run with this command' : 'Continue with this repro'}
          submit={(commands) => startRun(`/runs/${run.runId}/repro`, { commands })}
        >
          <Field {...COMMAND_FIELDS[role]}>
            <CommandInput name={role} required defaultValue={run.commands[role]} />
          </Field>
        </Form>
      ) : (
        <p className="text-muted">
          <SignInLink /> to give the command here.
        </p>
      )}
      {isFaulty && (
        <details className="text-xs open:space-y-1.5">
          <summary className="font-medium">If the command is right</summary>
          <p>
            <Advice text={advice} />
          </p>
        </details>
      )}
    </div>
  );
}
