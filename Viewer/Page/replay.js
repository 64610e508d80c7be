/**
 * The state of every root at one entry. It is edited in place, and each edit keeps what it
 * replaced, so a move in either direction costs only the edits on the way.
 *
 * A deleted key stays in its map with the value `undefined`, so that it comes back in its place.
 */
export class Replay {
  #entries;
  #states = new Map();
  #applied = 0;

  constructor(entries) {
    this.#entries = entries;
  }

  stateOf(root) {
    return this.#states.get(root);
  }

  /** Moves to the state after an entry, and calls `willApply` just before each of its edits. */
  moveTo(entry, willApply) {
    while (this.#applied > entry.index) {
      const { feature, edits } = this.#entries[--this.#applied];
      for (let i = edits.length - 1; i >= 0; i--) this.#undo(edits[i], feature.root);
    }
    while (this.#applied <= entry.index) {
      const next = this.#entries[this.#applied++];
      for (const edit of next.edits) {
        this.#apply(edit, next.feature.root, next === entry ? willApply : undefined);
      }
    }
  }

  #apply(edit, root, willApply) {
    const [parent, key] = this.#locate(root, edit.path);
    const value = member(parent, key);
    edit.old = edit.insert ? value.slice(edit.at, edit.at + edit.remove) : value;
    willApply?.(edit);
    if (edit.insert) splice(value, edit.at, edit.remove, edit.insert);
    else setMember(parent, key, edit.set);
  }

  #undo(edit, root) {
    const [parent, key] = this.#locate(root, edit.path);
    if (edit.insert) splice(member(parent, key), edit.at, edit.insert.length, edit.old);
    else setMember(parent, key, edit.old);
  }

  #locate(root, path) {
    let [parent, key] = [this.#states, root];
    for (const next of path) [parent, key] = [member(parent, key), next];
    return [parent, key];
  }
}

function member(container, key) {
  return container instanceof Map ? container.get(key) : container[key];
}

function setMember(container, key, value) {
  if (container instanceof Map) container.set(key, value);
  else container[key] = value;
}

/** Inserts in pieces, because a call takes only so many arguments. */
function splice(array, at, remove, insert) {
  const piece = 10_000;
  array.splice(at, remove, ...insert.slice(0, piece));
  for (let i = piece; i < insert.length; i += piece) {
    array.splice(at + i, 0, ...insert.slice(i, i + piece));
  }
}
