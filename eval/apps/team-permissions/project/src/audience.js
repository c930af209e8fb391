export function audience({ directory, rules, tree }, id) {
  const [shared, blocked] = [new Set(), new Set()];
  for (const { principal, role } of rules.on(tree.lineage(id))) {
    for (const member of [principal, ...directory.membersOf(principal)]) {
      if (member.startsWith('user:')) (role === 'blocked' ? blocked : shared).add(member.slice('user:'.length));
    }
  }
  return [...shared].filter((user) => !blocked.has(user)).sort();
}
