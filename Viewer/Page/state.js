import { byID, cell, fill, make, span } from "./dom.js";
import { countText, keyText, kindOf, membersOf, pathText, preview } from "./text.js";
import { pathTo, Tree } from "./tree.js";

/** A root's state as a tree that opens where it changed, and the selected value in full. */
export class StatePane {
  #tree = new Tree(byID("state"), { content: valueContent, onSelect: showValue });
  #root;
  #state;

  show(root, state, marks) {
    [this.#root, this.#state] = [root, state];
    fill(byID("state-note"), root?.name);
    const isBranch = membersOf(state).length > 0;
    const whole = state === undefined ? [] : [valueNode("self", state, marks)];
    this.#tree.show(isBranch ? valueNodes(state, marks) : whole);
  }

  reveal(path) {
    this.#tree.reveal(path);
  }

  /** Opens a feature's own state. For a row that stores no `id`, that is its whole list. */
  revealFeature(feature) {
    if (feature.root !== this.#root || !feature.parent) return;
    const path = [];
    let value = this.#state;
    const place = feature.path.slice(feature.root.path.length);
    for (const [, name, id] of place.matchAll(/\.([^.[]+)|\[(.*?)\]/g)) {
      const key = name ? propertyKey(value, name) : rowIndex(value, id);
      if (key === undefined) break;
      path.push(key);
      value = value instanceof Map ? value.get(key) : value[key];
    }
    if (path.length > 0) this.#tree.reveal(path, { opens: true });
  }
}

function propertyKey(value, name) {
  return [name, `.${name}`].find((key) => value instanceof Map && value.get(key) !== undefined);
}

function rowIndex(rows, id) {
  const hasID = (row) =>
    row instanceof Map && [String(row.get("id")), preview(row.get("id"))].includes(id);
  const index = Array.isArray(rows) ? rows.findIndex(hasID) : -1;
  return index < 0 ? undefined : index;
}

function valueNodes(container, marks) {
  return membersOf(container).map(([key, value]) =>
    valueNode(key, value, marks?.children.get(key))
  );
}

function valueNode(key, value, mark) {
  return {
    key,
    value,
    mark,
    children: hasMembers(value) ? () => valueNodes(value, mark) : undefined,
    opens: mark?.kind === "within",
    isCurrent: mark?.isFirst,
  };
}

function hasMembers(value) {
  if (kindOf(value) !== "container") return false;
  for (const item of value.values()) if (item !== undefined) return true;
  return false;
}

function valueContent({ key, value, mark, isOpen }, row) {
  if (mark) row.dataset.change = mark.kind;
  return [
    cell("key", keyText(key)),
    Array.isArray(value) && value.length > 0 && span("size", countText(value.length, "item")),
    !isOpen && cell(kindOf(value), preview(value)),
    mark && span("spoken", mark.kind === "within" ? "has changes" : mark.kind),
  ];
}

function showValue(node) {
  if (!node) return fill(byID("value"), span("hint", "Select a value to see all of it."));
  const text = typeof node.value === "string" ? node.value : preview(node.value, 4000);
  fill(byID("value"), make("div", "path", pathText(pathTo(node))), make("div", "text", text));
}
