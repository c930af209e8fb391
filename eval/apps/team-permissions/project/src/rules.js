export class Rules {
  #rules = new Map();

  set(id, principal, role) {
    this.#rules.set(`${id} ${principal}`, { id, principal, role });
  }

  on(ids) {
    return [...this.#rules.values()].filter((rule) => ids.includes(rule.id));
  }
}
