// A branch's rules come from rulesets, and from the older branch protection. Neither read needs an administrator.
import * as z from 'zod';
import { GitId } from '../../../contracts/common.ts';
import { MergeMethod } from '../../../contracts/delivery.ts';
import { Rejected } from '../../errors.ts';
import type { Repository } from '../forge.ts';
import { unlessRefused } from './api.ts';
import type { Api } from './api.ts';
import { PROOF_CONTEXT } from './checks.ts';

const Method = z.string().toLowerCase().pipe(MergeMethod);

const Rule = z.object({
  type: z.string(),
  parameters: z
    .object({
      required_status_checks: z.array(z.object({ context: z.string() })).optional(),
      allowed_merge_methods: z.array(Method).optional(),
      /** Of a merge queue. */
      merge_method: Method.optional(),
    })
    .default({}),
});

const Branch = z.object({
  commit: z.object({ sha: GitId }),
  protection: z.object({
    enabled: z.boolean().optional(),
    required_status_checks: z.object({ contexts: z.array(z.string()) }).optional(),
  }),
});

const PROTECTION = `query ($owner: String!, $repo: String!, $branch: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    mergeQueue(branch: $branch) { configuration { mergeMethod } }
    ref(qualifiedName: $ref) { refUpdateRule { requiresSignatures requiresLinearHistory } }
  }
}`;
const Protection = z.object({
  mergeQueue: z.object({ configuration: z.object({ mergeMethod: Method.nullable() }).nullable() }).nullable(),
  ref: z
    .object({
      refUpdateRule: z.object({ requiresSignatures: z.boolean(), requiresLinearHistory: z.boolean() }).nullable(),
    })
    .nullable(),
});

export function branchesOn(api: Api): Repository['branches'] {
  const readBoth = (branch: string) =>
    Promise.all([
      unlessRefused(api.get('/branches/{branch}', Branch, { branch }), 404),
      api.all('/rules/branches/{branch}', Rule, { branch }).catch((error: unknown) => {
        // An older Enterprise Server has no rulesets, and neither has a private repository on the free plan.
        if (error instanceof Rejected && (error.status === 404 || /upgrade to github/i.test(error.message))) return [];
        throw error;
      }),
    ]);
  return {
    async read(branch) {
      const [found, rules] = await readBoth(branch);
      const required = [
        ...(found?.protection.required_status_checks?.contexts ?? []),
        ...rules.flatMap(({ parameters }) => parameters.required_status_checks ?? []).map(({ context }) => context),
      ];
      return { tip: found?.commit.sha ?? null, requiredChecks: required.filter((name) => name !== PROOF_CONTEXT) };
    },

    async rules(branch) {
      const [found, rules] = await readBoth(branch);
      const older = found?.protection.enabled
        ? await api.query('the protection', PROTECTION, Protection, { branch, ref: `refs/heads/${branch}` })
        : null;
      const rule = (wanted: string) => rules.find(({ type }) => type === wanted);
      const requiresSignatures = Boolean(rule('required_signatures') ?? older?.ref?.refUpdateRule?.requiresSignatures);
      const isLinear = Boolean(rule('required_linear_history') ?? older?.ref?.refUpdateRule?.requiresLinearHistory);
      if (rule('merge_queue') ?? older?.mergeQueue) {
        const method = rule('merge_queue')?.parameters.merge_method ?? older?.mergeQueue?.configuration?.mergeMethod;
        return { requiresSignatures, hasQueue: true, mergeMethods: [method ?? 'merge'] };
      }
      const mergeMethods = MergeMethod.options.filter(
        (method) =>
          // GitHub cannot sign the commits that it rebases.
          !(method === 'rebase' && requiresSignatures) &&
          !(method === 'merge' && isLinear) &&
          rules.every(({ parameters }) => parameters.allowed_merge_methods?.includes(method) ?? true),
      );
      return { requiresSignatures, hasQueue: false, mergeMethods };
    },
  };
}
