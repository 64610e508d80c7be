import { byID, cell, fill, span } from "./dom.js";
import { List } from "./list.js";
import { countText, pathText } from "./text.js";

/** The diff of the selected entry, a property path to a row. */
export class ChangesPane {
  #list;

  constructor(reveal) {
    const onSelect = (change) => reveal(change.path);
    this.#list = new List(byID("changes"), { paint: paintChange, onSelect });
  }

  show(changes) {
    this.#list.show(changes, 0);
    fill(byID("changes-count"), changes.length > 0 && countText(changes.length, "change"));
  }
}

function paintChange(row, { kind, path, before, after }) {
  row.dataset.change = kind;
  row.append(
    cell("path", pathText(path)),
    span("kind", kind),
    span(
      "values",
      before && cell("before", before),
      before && after && span("arrow", "→"),
      after && cell("after", after),
    ),
  );
}
