import { onKeys, span } from "./dom.js";
import { List } from "./list.js";

/**
 * A tree of any size. A node has a `key` that is unique among its siblings, `children()` if it is a
 * branch, `opens` if it is open unless the user has closed it, and `isCurrent` to be selected.
 */
export class Tree {
  #list;
  #onSelect;
  #roots = [];
  /** What the user opened and closed, by path. It outlasts the nodes. */
  #choices = { children: new Map() };

  /**
   * `content(node, row)` returns a row's elements. `onSelect` hears of every selection, whereas
   * `onChoose` and `onOpen` hear only of what the user does.
   */
  constructor(
    element,
    { content, onSelect = undefined, onChoose = undefined, onOpen = undefined },
  ) {
    this.#onSelect = onSelect;
    this.#list = new List(element, {
      paint: (row, node) => paintNode(row, node, content(node, row)),
      onSelect: (node) => {
        onSelect?.(node);
        onChoose?.(node);
      },
      onOpen: onOpen ?? ((node) => this.#setOpen(node, !node.isOpen)),
    });
    onKeys(element, { ArrowRight: () => this.#goIn(), ArrowLeft: () => this.#goOut() });
    element.addEventListener("click", (event) => {
      const node = this.#list.item;
      if (event.target.closest(".twisty")) this.#setOpen(node, !node.isOpen);
    });
  }

  /** Shows new nodes. If none is current, the selection keeps its path. */
  show(roots) {
    const path = pathTo(this.#list.item);
    this.#roots = roots;
    const nodes = this.#flatten();
    const current = nodes.findIndex((node) => node.isCurrent);
    this.#display(nodes, current >= 0 ? current : nearestIndex(nodes, path), current >= 0);
  }

  /** Shows nothing, and forgets what the user opened and closed. */
  clear() {
    this.#choices.children.clear();
    this.show([]);
  }

  /** Opens the way to a path, and selects as much of it as exists. `opens` opens its end too. */
  reveal(path, { opens = false } = {}) {
    (opens ? path : path.slice(0, -1)).forEach((_, i) =>
      this.#choice(path.slice(0, i + 1)).isOpen = true
    );
    const nodes = this.#flatten();
    this.#display(nodes, nearestIndex(nodes, path), true);
  }

  #display(nodes, selected, scrolls) {
    this.#list.show(nodes, selected, { scrolls });
    this.#onSelect?.(this.#list.item);
  }

  #choice(path) {
    let choice = this.#choices;
    for (const key of path) {
      if (!choice.children.has(key)) choice.children.set(key, { children: new Map() });
      choice = choice.children.get(key);
    }
    return choice;
  }

  #setOpen(node, isOpen) {
    if (!node.children) return;
    this.#choice(pathTo(node)).isOpen = isOpen;
    this.#display(this.#flatten(), node.index, true);
  }

  #goIn() {
    const node = this.#list.item;
    if (!node || node.isOpen) this.#list.choose(this.#list.selected + 1);
    else this.#setOpen(node, true);
  }

  #goOut() {
    const node = this.#list.item;
    if (node?.isOpen) this.#setOpen(node, false);
    else if (node?.parent) this.#list.choose(node.parent.index);
  }

  #flatten() {
    const nodes = [];
    const pending = [];
    const push = (siblings, parent, choices) => {
      for (let i = siblings.length - 1; i >= 0; i--) {
        const node = siblings[i];
        node.parent = parent;
        node.depth = parent ? parent.depth + 1 : 0;
        node.position = i + 1;
        node.siblingCount = siblings.length;
        node.choice = choices?.children.get(node.key);
        pending.push(node);
      }
    };
    push(this.#roots, undefined, this.#choices);
    while (pending.length > 0) {
      const node = pending.pop();
      node.index = nodes.push(node) - 1;
      node.isOpen = Boolean(node.children && (node.choice?.isOpen ?? node.opens));
      if (node.isOpen) push(node.children(), node, node.choice);
    }
    return nodes;
  }
}

/** The keys from a root down to a node. */
export function pathTo(node) {
  const path = [];
  for (; node; node = node.parent) path.push(node.key);
  return path.reverse();
}

function nearestIndex(nodes, path) {
  let found;
  for (const node of nodes) {
    if (node.parent === found && node.key === path[node.depth]) found = node;
  }
  return found?.index ?? -1;
}

function paintNode(row, node, content) {
  row.role = "treeitem";
  row.ariaLevel = String(node.depth + 1);
  row.ariaPosInSet = String(node.position);
  row.ariaSetSize = String(node.siblingCount);
  if (node.children) row.ariaExpanded = String(node.isOpen);
  row.style.setProperty("--depth", node.depth);
  row.append(span("twisty"), ...content.filter(Boolean));
}
