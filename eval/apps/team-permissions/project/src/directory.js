export class Directory {
  #teams = new Map();

  sync(name, members) {
    this.#teams.set(`team:${name}`, [...members]);
  }

  membersOf(team) {
    return this.#teams.get(team) ?? [];
  }

  teamsListing(member) {
    return [...this.#teams].filter(([, members]) => members.includes(member)).map(([team]) => team);
  }
}
