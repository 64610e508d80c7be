import { byID, cell, fill, onKeys, span } from "./dom.js";
import { filterEntries } from "./filter.js";
import { List } from "./list.js";
import { firstIndex } from "./recording.js";
import { causeOf, countText, headline, numberText, timeText } from "./text.js";

/** The list of entries, and its filter. */
export class StepsPane {
  #recording;
  #list;
  #onSelect;
  #entry;
  #field = byID("filter");

  constructor(recording, onSelect) {
    this.#recording = recording;
    this.#onSelect = onSelect;
    const element = byID("steps");
    element.style.setProperty("--digits", String(recording.steps.length).length);
    this.#list = new List(element, { paint: paintEntry, onSelect });
    this.#field.addEventListener("input", () => this.#applyFilter());
    onKeys(this.#field, {
      Enter: () => {
        if (this.#wantedStep()) this.setFilter("");
        element.focus();
      },
      Escape: () => {
        this.setFilter("");
        element.focus();
      },
      ArrowDown: () => this.move(1),
      ArrowUp: () => this.move(-1),
    });
    this.setFilter("");
  }

  /** Selects an entry, and clears the filter if it hides that entry. */
  show(entry) {
    this.#entry = entry;
    if (this.#list.item === entry) return;
    const index = this.#indexFrom(this.#list.items);
    if (this.#list.items[index] === entry) this.#list.show(this.#list.items, index);
    else this.setFilter("");
  }

  move(distance) {
    this.#list.choose(this.#list.selected + distance);
  }

  setFilter(query) {
    this.#field.value = query;
    this.#applyFilter();
  }

  #indexFrom(entries) {
    return firstIndex(entries, (entry) => entry.index >= (this.#entry?.index ?? 0));
  }

  #wantedStep() {
    return this.#recording.steps[/^\s*#(\d+)\s*$/.exec(this.#field.value)?.[1]];
  }

  #applyFilter() {
    const wanted = this.#wantedStep();
    const entries = filterEntries(this.#recording, wanted ? "" : this.#field.value);
    const index = wanted?.index ?? Math.min(this.#indexFrom(entries), entries.length - 1);
    this.#list.show(entries, index);
    const total = this.#recording.steps.length;
    const shown = entries.filter((entry) => entry.kind === "step").length;
    fill(
      byID("steps-count"),
      shown < total && `${numberText(shown)} of `,
      countText(total, "step"),
    );
    if (this.#entry && this.#list.item && this.#list.item !== this.#entry) {
      this.#onSelect(this.#list.item);
    }
  }
}

export function causeBadge(entry) {
  const badge = span("badge", causeOf(entry));
  badge.dataset.cause = causeOf(entry);
  return badge;
}

function paintEntry(row, entry) {
  row.dataset.kind = entry.kind;
  row.append(
    span("number", entry.number?.toString()),
    cell("headline", headline(entry)),
    causeBadge(entry),
    cell("path", entry.feature?.path ?? ""),
    span("time", timeText(entry.time)),
  );
}
