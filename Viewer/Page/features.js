import { byID, cell, fill, span } from "./dom.js";
import { countText } from "./text.js";
import { Tree } from "./tree.js";

/** The features that are alive at an entry, with those that it started and stopped. */
export class FeaturesPane {
  #recording;
  #tree;

  constructor(recording, { onChoose, onOpen }) {
    this.#recording = recording;
    this.#tree = new Tree(byID("features"), {
      content: featureContent,
      onChoose: (node) => onChoose(node.key),
      onOpen: (node) => onOpen(node.key),
    });
  }

  show(entry) {
    const ancestors = new Set();
    for (let above = entry.feature; above; above = above.parent) ancestors.add(above);

    const node = (feature) => {
      const children = feature.children.length ? this.#recording.childrenAt(entry, feature) : [];
      return {
        key: feature,
        fate: fateOf(feature, entry),
        children: children.length > 0 ? () => children.map(node) : undefined,
        opens: ancestors.has(feature) || children.length <= 12,
        isCurrent: feature === entry.feature,
      };
    };
    this.#tree.show(this.#recording.childrenAt(entry, this.#recording.top).map(node));
    fill(byID("features-count"), countText(entry.aliveCount, "feature"));
  }

  clear() {
    this.#tree.clear();
    fill(byID("features-count"));
  }
}

function fateOf(feature, entry) {
  if (feature.died === entry.index) return "stopped";
  return entry.kind === "step" && feature.born === entry.index ? "started" : undefined;
}

function featureContent({ key: feature, fate, isCurrent }, row) {
  if (isCurrent) row.ariaCurrent = "true";
  if (fate) row.dataset.change = fate === "started" ? "added" : "removed";
  return [cell("name", feature.name), cell("path", feature.place), fate && span("kind", fate)];
}
