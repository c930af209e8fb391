import type { ReactNode } from 'react';
import type { AuditEntry, AuditList } from '../../../orchestrator/contracts/api.ts';
import { count, dateTime, visible } from '../../ui/format.ts';
import { Empty, Panel, Scrolling } from '../../ui/layout.tsx';
import { Pager } from '../../ui/pager.tsx';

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
  'approval.stopped': 'Stopped an approved action',
  'approval.void': 'Found an approval void',
  'approval.failed': 'Had an approved action fail',
  'issue.comment': 'Had a status comment posted',
  'intake.pause': 'Paused new runs',
  'intake.resume': 'Resumed new runs',
  'intake.refuse': 'Had a report refused',
  'session.start': 'Signed in',
  'session.end': 'Signed out',
  'token.create': 'Made a token',
  'token.revoke': 'Revoked a token',
};

export function Audit({
  page: { entries, total, nextCursor },
  isFirst,
}: {
  page: AuditList;
  isFirst: boolean;
}): ReactNode {
  return (
    <div id="audit" className="space-y-4">
      <Panel title="Who did what">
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
                    <td className="min-w-64 whitespace-normal text-muted">{visible(detail ?? '')}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Scrolling>
        )}
      </Panel>
      <Pager
        label="More entries"
        total={total === 1 ? '1 entry' : `${count(total)} entries`}
        newest={isFirst ? null : '/ops#audit'}
        older={nextCursor ? `/ops?cursor=${nextCursor}#audit` : null}
      />
    </div>
  );
}
