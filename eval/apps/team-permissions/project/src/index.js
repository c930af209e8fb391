import { audience } from './audience.js';
import { Directory } from './directory.js';
import { edit, read } from './pages.js';
import { Rules } from './rules.js';
import { search } from './search.js';
import { Tree } from './tree.js';

export function createWiki() {
  const wiki = { directory: new Directory(), rules: new Rules(), tree: new Tree() };
  return {
    syncTeam: (name, members) => wiki.directory.sync(name, members),
    addFolder: (id, parent) => wiki.tree.add({ id, parent }),
    addPage: (id, parent, text) => wiki.tree.add({ id, parent, text }),
    share: (id, principal, role) => wiki.rules.set(id, principal, role),
    block: (id, principal) => wiki.rules.set(id, principal, 'blocked'),
    read: (user, id) => read(wiki, user, id),
    edit: (user, id, text) => edit(wiki, user, id, text),
    search: (user, word) => search(wiki, user, word),
    audience: (id) => audience(wiki, id),
  };
}
