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
  #query = "";
  /** How many of the recording's entries have been put through the filter. */
  #filteredCount = 0;
  #shownSteps = 0;

  /** `onLeaveEnd` hears that the user scrolled the last row out of view. */
  constructor(recording, { onSelect, onLeaveEnd }) {
    this.#recording = recording;
    this.#onSelect = onSelect;
    const element = byID("steps");
    const onScroll = () => this.#list.showsEnd || onLeaveEnd();
    this.#list = new List(element, { paint: paintEntry, onSelect, onScroll });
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

  /** The last entry that the filter lets through. */
  get newest() {
    return this.#list.items.at(-1);
  }

  /** Lists the entries that the recording has gained. */
  grow() {
    this.#list.show(this.#extended(this.#list.items), this.#list.selected, { scrolls: false });
  }

  /** Starts again with the recording's first entry, and the same filter. */
  clear() {
    this.#entry = undefined;
    this.#applyFilter();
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
    this.#query = wanted ? "" : this.#field.value;
    this.#filteredCount = this.#shownSteps = 0;
    const entries = this.#extended([]);
    const index = wanted?.index ?? Math.min(this.#indexFrom(entries), entries.length - 1);
    this.#list.show(entries, index);
    if (this.#entry && this.#list.item && this.#list.item !== this.#entry) {
      this.#onSelect(this.#list.item);
    }
  }

  #extended(shown) {
    for (const entry of filterEntries(this.#recording, this.#query, this.#filteredCount)) {
      shown.push(entry);
      if (entry.kind === "step") this.#shownSteps++;
    }
    this.#filteredCount = this.#recording.entries.length;
    const total = this.#recording.steps.length;
    byID("steps").style.setProperty("--digits", String(total).length);
    fill(
      byID("steps-count"),
      this.#shownSteps < total && `${numberText(this.#shownSteps)} of `,
      countText(total, "step"),
    );
    return shown;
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
