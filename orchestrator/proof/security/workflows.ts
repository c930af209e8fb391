// What a patch lets CI workflows do that they could not.
import * as z from 'zod';
import { listed } from '../../text/display.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { yamlIfValid } from '../../text/yaml.ts';

// oxlint-disable-next-line replayx/vendors -- a CI folder's name
export const isWorkflow = (file: string): boolean => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file);

/** These run with the repository's secrets and a token that can write, for a stranger's pull request too. */
const PRIVILEGED_TRIGGERS = ['pull_request_target', 'workflow_run'];
/** An expression is pasted into a script as text, and whoever opens an issue or a pull request chooses these. */
const STRANGERS_TEXT =
  /\b\w+\.(?:head_ref|event\.[\w.*[\]]+\.(?:title|body|message|head\.(?:ref|label)|head_branch|page_name|author\.(?:name|email)))\b/g;
const EXPRESSION = /\$\{\{[^}]*/g;
const LEVELS = ['none', 'read', 'write'];
const ALL = 'all scopes';

const Permissions = z.union([z.string(), z.record(z.string(), z.string())]).nullish();
const Job = z.object({
  permissions: Permissions,
  secrets: z.unknown().optional(),
  steps: z.array(z.object({ run: z.unknown().optional() })).catch([]),
});
const Workflow = z.object({
  on: z.union([z.string().transform((name) => [name]), z.array(z.string()), z.looseObject({}).transform(Object.keys)]),
  permissions: Permissions,
  jobs: z.record(z.string(), Job).default({}),
});
type Workflow = z.infer<typeof Workflow>;

/** The level of each scope. Null leaves them to the repository's default, which may be to write. */
type Grants = Map<string, number> | null;

/** `unread` are the workflows that the patch leaves in no form that can be compared. */
export function workflowDoubts(changes: CodeChange[]): { doubts: string[]; unread: string[] } {
  const found = { doubts: [] as string[], unread: [] as string[] };
  for (const { file, before, after } of changes.filter((change) => isWorkflow(change.file) && change.after.text)) {
    const [was, is] = [read(before.text), read(after.text)];
    if (is) found.doubts.push(...widened(was, is).map((what) => `${file} ${what}.`));
    else found.unread.push(file);
  }
  return found;
}

const read = (text: string): Workflow | undefined => Workflow.safeParse(yamlIfValid(text)).data;

function widened(was: Workflow | undefined, is: Workflow): string[] {
  const fresh = (of: (workflow: Workflow) => string[]) =>
    [...new Set(of(is))].filter((one) => !was || !of(was).includes(one));
  const jobs = Object.keys(is.jobs).map((job) => ({ job, now: grantsOf(is, job), old: earlierGrants(was, is, job) }));
  const unlimited = jobs.filter(({ now, old }) => !now && old && levelOf(old, ALL) < 2).map(({ job }) => job);
  const raised = jobs.flatMap(({ job, now, old }) => {
    const scopes = [...(now ?? [])].filter(([scope, level]) => level > levelOf(old, scope));
    return scopes.length > 0
      ? `${job} (${scopes.map(([scope, level]) => `${scope}: ${LEVELS[level]}`).join(', ')})`
      : [];
  });
  const findings: [string[], (names: string) => string][] = [
    [raised, (names) => `widens the permissions of ${names}`],
    [unlimited, (names) => `no longer limits the permissions of ${names}, so the repository's default holds`],
    [
      fresh(({ on }) => on.filter((trigger) => PRIVILEGED_TRIGGERS.includes(trigger))),
      (names) => `now runs on ${names}, with the repository's secrets and for a stranger's pull request too`,
    ],
    [
      fresh((workflow) => Object.keys(workflow.jobs).filter((job) => workflow.jobs[job]?.secrets === 'inherit')),
      (names) => `now hands all secrets to the workflow that ${names} calls`,
    ],
    [fresh(pastedText), (names) => `now pastes ${names} into a shell script, and a stranger chooses that text`],
  ];
  return findings.flatMap(([names, say]) => (names.length > 0 ? say(listed(names, 5)) : []));
}

const pastedText = ({ jobs }: Workflow): string[] =>
  Object.values(jobs).flatMap(({ steps }) =>
    steps.flatMap(({ run }) =>
      typeof run === 'string' ? (run.match(EXPRESSION)?.join().match(STRANGERS_TEXT) ?? []) : [],
    ),
  );

/** A job's own block replaces the workflow's, and a scope that a block leaves out gets nothing. */
function grantsOf(workflow: Workflow, job: string): Grants {
  const given = workflow.jobs[job]?.permissions ?? workflow.permissions;
  if (!given) return null;
  const levels = typeof given === 'string' ? { [ALL]: given.replace('-all', '') } : given;
  return new Map(Object.entries(levels).map(([scope, level]) => [scope, LEVELS.indexOf(level)]));
}

/** A job with a new name is compared with the one that is gone, and a new job with the workflow's own block. */
function earlierGrants(was: Workflow | undefined, is: Workflow, job: string): Grants {
  if (!was) return null;
  const onlyIn = (one: Workflow, other: Workflow) => Object.keys(one.jobs).filter((name) => !(name in other.jobs));
  return grantsOf(was, onlyIn(was, is)[onlyIn(is, was).indexOf(job)] ?? job);
}

/** The default is taken to be reading, which is the least that it can be. */
const levelOf = (grants: Grants, scope: string): number => (grants ? (grants.get(scope) ?? grants.get(ALL) ?? 0) : 1);
