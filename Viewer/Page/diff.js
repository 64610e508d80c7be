import { kindOf, preview } from "./text.js";

/** What one entry changed. It puts values into words at once, since later edits mutate them. */
export class Diff {
  /** Each has a `kind`, a `path`, and the text of `before` and `after` where they exist. */
  changes = [];
  /** The changed paths as a tree, by their place in the state after the entry. */
  marks = newMark();

  /** Takes an edit whose `old` is known, and that is about to be applied. */
  add(edit) {
    if (!edit.insert) return this.#compare(edit.path, edit.old, edit.set);
    const array = this.#mark(edit.path);
    const shift = edit.insert.length - edit.remove;
    array.children = new Map(
      [...array.children]
        .filter(([index]) => index < edit.at || index >= edit.at + edit.remove)
        .map(([index, mark]) => [index < edit.at ? index : index + shift, mark]),
    );
    edit.old.forEach((item, i) => this.#record([...edit.path, edit.at + i], item, undefined));
    edit.insert.forEach((item, i) => this.#record([...edit.path, edit.at + i], undefined, item));
  }

  #compare(path, before, after) {
    if (before instanceof Map && after instanceof Map) {
      for (const key of new Set([...before.keys(), ...after.keys()])) {
        this.#compare([...path, key], before.get(key), after.get(key));
      }
    } else if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
      after.forEach((item, i) => this.#compare([...path, i], before[i], item));
    } else if (!isSameScalar(before, after)) {
      this.#record(path, before, after);
    }
  }

  #record(path, before, after) {
    const kind = before === undefined ? "added" : after === undefined ? "removed" : "changed";
    const mark = this.#mark(kind === "removed" ? path.slice(0, -1) : path);
    if (kind !== "removed") mark.kind = kind;
    mark.isFirst ||= this.changes.length === 0;
    const [old, now] = withoutSharedStart(before, after).map((value) =>
      value === undefined ? undefined : preview(value)
    );
    this.changes.push({ kind, path, before: old, after: now });
  }

  #mark(path) {
    let mark = this.marks;
    for (const key of path) {
      if (!mark.children.has(key)) mark.children.set(key, newMark());
      mark = mark.children.get(key);
    }
    return mark;
  }
}

function newMark() {
  return { kind: "within", isFirst: false, children: new Map() };
}

function isSameScalar(a, b) {
  return kindOf(a) !== "container" && kindOf(b) !== "container" && typeof a === typeof b &&
    String(a) === String(b);
}

/** Keeps the place where two long strings differ from being cut off. */
function withoutSharedStart(a, b) {
  if (typeof a !== "string" || typeof b !== "string") return [a, b];
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return shared < 32 ? [a, b] : [a, b].map((text) => `…${text.slice(shared - 12)}`);
}
