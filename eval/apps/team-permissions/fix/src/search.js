import { principalsOf } from './membership.js';
import { permits } from './roles.js';

export function search({ directory, rules, tree }, user, word) {
  // Looked up once, not for each page.
  const principals = new Set(principalsOf(directory, user));
  const rolesOn = (id) => rules.on(tree.lineage(id)).flatMap((rule) => (principals.has(rule.principal) ? rule.role : []));
  return tree
    .pages()
    .filter(({ id, text }) => text.toLowerCase().includes(word.toLowerCase()) && permits(rolesOn(id), 'read'))
    .map(({ id }) => id);
}
