import { authorize } from './access.js';

export function read(wiki, user, id) {
  authorize(wiki, user, 'read', id);
  return wiki.tree.get(id).text;
}

export function edit(wiki, user, id, text) {
  authorize(wiki, user, 'edit', id);
  wiki.tree.get(id).text = text;
}
