// Containers that stay within a size, whatever is sent.

/** When it is full, only an idle row makes room, so a flood of new names cannot push out those in use. */
export class Table<Row> {
  readonly #rows = new Map<string, { row: Row; used: number }>();

  constructor(
    private readonly most: number,
    private readonly idleMilliseconds: number,
  ) {}

  /** Undefined when there is no room for a new row. */
  use(key: string, at: number, make: () => Row): Row | undefined {
    const found = this.#rows.get(key);
    if (found) {
      found.used = Math.max(found.used, at);
      return found.row;
    }
    if (this.#rows.size >= this.most) {
      for (const [name, { used }] of this.#rows) if (at - used > this.idleMilliseconds) this.#rows.delete(name);
      if (this.#rows.size >= this.most) return undefined;
    }
    const row = make();
    this.#rows.set(key, { row, used: at });
    return row;
  }

  get rows(): Row[] {
    return Array.from(this.#rows.values(), ({ row }) => row);
  }
}

/** The newest `most` values by their time, which may arrive in any order. */
export class Timeline<Value> {
  readonly #values = new Map<number, Value>();

  constructor(private readonly most: number) {}

  at(time: number, make: () => Value): Value {
    const value = this.#values.get(time) ?? make();
    this.#values.set(time, value);
    if (this.#values.size > this.most) this.#values.delete(Math.min(...this.#values.keys()));
    return value;
  }

  /** Oldest first. */
  before(time: number): Value[] {
    return [...this.#values]
      .filter(([at]) => at < time)
      .sort(([a], [b]) => a - b)
      .map(([, value]) => value);
  }
}

export function pushWithin<Item>(items: Item[], item: Item, most: number): void {
  if (items.push(item) > most) items.shift();
}
