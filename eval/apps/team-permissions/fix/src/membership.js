function reachable(start, next) {
  const found = new Set([start]);
  for (const principal of found) for (const other of next(principal)) found.add(other);
  return [...found];
}

export const principalsOf = (directory, user) => reachable(`user:${user}`, (each) => directory.teamsListing(each));
export const allWithin = (directory, principal) => reachable(principal, (each) => directory.membersOf(each));
