import type { ReactNode } from 'react';
import type { AuditEntry } from '../../../orchestrator/contracts/api.ts';
import { dateTime } from '../../ui/format.ts';
import { Empty, Panel, Scrolling } from '../../ui/layout.tsx';

const ACTIONS: Record<AuditEntry['action'], string> = {
  'run.create': 'Started a run',
  'run.cancel': 'Cancelled a run',
  'run.retry': 'Ran again',
  'run.repro': 'Gave a repro',
  'run.rebase': 'Proved again on a new base',
  'run.revise': 'Sent review comments back',
  'run.delete': 'Deleted an old run',
  'run.archive': 'Archived a run',
  'run.restore': 'Restored a run',
  'run.share': 'Shared a run',
  'run.ask': 'Asked about a run',
  'approval.pending': 'Asked for approval',
  'approval.approved': 'Approved',
  'approval.step': 'Took an approved step',
  'approval.done': 'Finished an approved action',
  'approval.declined': 'Declined',
  'approval.void': 'Found an approval void',
  'approval.failed': 'Had an approved action fail',
  'issue.comment': 'Had a status comment posted',
  'intake.pause': 'Paused new runs',
  'intake.resume': 'Resumed new runs',
  'session.start': 'Signed in',
  'session.end': 'Signed out',
  'token.create': 'Made a token',
  'token.revoke': 'Revoked a token',
};

export function Audit({ entries }: { entries: AuditEntry[] }): ReactNode {
  return (
    <Panel title="Who did what" aside="The latest entries">
      {entries.length === 0 ? (
        <Empty title="Nothing yet" />
      ) : (
        <Scrolling label="Audit trail">
          <table className="rows whitespace-nowrap">
            <thead>
              <tr>
                {['When', 'Who', 'What', 'Run', 'Detail'].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {entries.map(({ at, actor, action, runId, detail }, index) => (
                <tr key={index}>
                  <td className="text-muted tabular-nums">{dateTime(at)}</td>
                  <td>{actor}</td>
                  <td>{ACTIONS[action]}</td>
                  <td>
                    {runId && (
                      <a className="link" href={`/replay/${runId}`}>
                        {runId}
                      </a>
                    )}
                  </td>
                  <td className="text-muted">{detail}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scrolling>
      )}
    </Panel>
  );
}
