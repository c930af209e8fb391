import { principalsOf } from './membership.js';
import { permits } from './roles.js';

export function authorize({ directory, rules, tree }, user, action, id) {
  const principals = principalsOf(directory, user);
  const own = rules.on(tree.lineage(id)).filter((rule) => principals.includes(rule.principal));
  if (!permits(own.map((rule) => rule.role), action)) throw new Error(`Forbidden: ${user} may not ${action} ${id}`);
}
