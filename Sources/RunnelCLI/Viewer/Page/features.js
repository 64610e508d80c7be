import { byID, cell, fill, span } from "./dom.js";
import { countText } from "./text.js";
import { Tree } from "./tree.js";

/** The features that are alive at an entry, with those that it started and stopped. */
export class FeaturesPane {
  #recording;
  #tree;

  constructor(recording, onOpen) {
    this.#recording = recording;
    this.#tree = new Tree(byID("features"), {
      content: featureContent,
      onOpen: (node) => onOpen(node.key),
    });
  }

  show(entry) {
    const isShown = (feature) => feature.born <= entry.index && entry.index <= feature.died;
    const ancestors = new Set();
    for (let above = entry.feature; above; above = above.parent) ancestors.add(above);

    const nodes = (features) =>
      features.filter(isShown).map((feature) => ({
        key: feature,
        fate: fateOf(feature, entry),
        children: feature.children.some(isShown) ? () => nodes(feature.children) : undefined,
        opens: ancestors.has(feature) || feature.children.length <= 12,
        isCurrent: feature === entry.feature,
      }));
    this.#tree.show(nodes(this.#recording.roots));

    let alive = 0;
    for (const feature of this.#recording.features.values()) {
      if (isShown(feature) && feature.died > entry.index) alive++;
    }
    fill(byID("features-count"), countText(alive, "feature"));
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
