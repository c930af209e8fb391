export class Tree {
  #nodes = new Map();

  add(node) {
    if (node.parent) this.get(node.parent);
    this.#nodes.set(node.id, node);
  }

  get(id) {
    if (!this.#nodes.has(id)) throw new Error(`There is no ${id}`);
    return this.#nodes.get(id);
  }

  /** The node's id, and those of the folders around it. */
  lineage(id) {
    const { parent } = this.get(id);
    return parent ? [id, ...this.lineage(parent)] : [id];
  }

  pages() {
    return [...this.#nodes.values()].filter((node) => node.text !== undefined);
  }
}
