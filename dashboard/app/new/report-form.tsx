'use client';
import type { ReactNode } from 'react';
import { CommandInput, Field, Form, startRun } from '../../client/form.tsx';
import type { Values } from '../../client/form.tsx';
import { SignInLink } from '../../client/session.tsx';
import { COMMAND_FIELDS } from '../../ui/names.ts';

export function ReportForm({ projects, isOperator }: { projects: string[]; isOperator: boolean }): ReactNode {
  function submit({ project, text = '', logs, ...commands }: Values): Promise<void> {
    const given = Object.keys(commands).length > 0 ? { commands } : {};
    return startRun('/runs', { source: 'manual', project, text, logs, ...given });
  }
  return (
    <Form primary button="Start the run" submit={submit}>
      {projects.length > 1 && (
        <Field label="Project">
          <select name="project" className="field">
            {projects.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
      )}
      <Field label="What goes wrong?" hint="The first line becomes the title.">
        <textarea name="text" required rows={5} className="field" />
      </Field>
      <Field
        label="Logs or a stack trace"
        hint="Optional. Secrets that are recognised are removed before it is stored."
      >
        <textarea name="logs" rows={5} spellCheck={false} className="field font-mono text-xs" />
      </Field>
      <p className="text-muted">
        With no failing command, ReplayX looks for one among known failures and the project's tests.{' '}
        {!isOperator && (
          <>
            <SignInLink /> to give commands.
          </>
        )}
      </p>
      {isOperator &&
        Object.entries(COMMAND_FIELDS).map(([name, { label, hint }]) => (
          <Field key={name} label={label} hint={`Optional. ${hint}`}>
            <CommandInput name={name} />
          </Field>
        ))}
    </Form>
  );
}

export function StartIncident(incident: { project: string; incidentId: string }): ReactNode {
  return <Form button="Run" submit={() => startRun('/runs', incident)} />;
}
