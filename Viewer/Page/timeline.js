import { byID, cell, fill, span } from "./dom.js";
import { List } from "./list.js";
import { firstIndex } from "./recording.js";
import { Ruler } from "./ruler.js";
import { countText, durationText, effectText, timeText } from "./text.js";

/** The effects, a bar to a row, with a line at the time of the selected entry. */
export class Timeline {
  #recording;
  #list;
  #ruler;
  #entry;
  /** The time that zooming keeps in view: that of the entry or effect last selected. */
  #centre = 0;

  constructor(recording, onSelect) {
    this.#recording = recording;
    this.#ruler = new Ruler(recording, onSelect);
    this.#list = new List(byID("effects"), {
      paint: (row, effect) => this.#paint(row, effect),
      onSelect: (effect) => this.#lookAt(effect.start),
      onOpen: (effect) => onSelect(recording.entries[effect.entryIndex]),
    });
  }

  get #effects() {
    return this.#recording.effectsInOrder;
  }

  /** Shows the effects, ends and time that the recording has gained. */
  grow() {
    this.#ruler.grow();
    this.#list.show(this.#effects, this.#list.selected, { scrolls: false });
    fill(byID("effects-count"), countText(this.#effects.length, "effect"));
    this.#draw();
  }

  clear() {
    this.#entry = undefined;
    this.#list.show(this.#effects, -1);
    this.zoom(0);
  }

  /** Moves the line, and selects the entry's own effect or else the last one before it. */
  show(entry) {
    this.#entry = entry;
    const own = entry.askedBy ?? entry.effects?.[0];
    const latest = firstIndex(this.#effects, (effect) => effect.entryIndex > entry.index) - 1;
    const isKept = entry.effects?.includes(this.#list.item);
    this.#list.show(
      this.#effects,
      isKept ? this.#list.selected : own?.index ?? Math.max(latest, 0),
    );
    this.#lookAt(entry.time);
  }

  /** Multiplies the magnification. A factor of 0 shows the whole recording. */
  zoom(factor) {
    this.#ruler.zoom(factor, this.#centre);
    this.#draw();
  }

  #lookAt(time) {
    this.#centre = time;
    this.#ruler.reveal(time);
    this.#draw();
  }

  #draw() {
    const now = this.#entry ? this.#ruler.fraction(this.#entry.time) : -1;
    byID("timeline").style.setProperty("--now", `${percent(now)}%`);
    this.#list.draw();
  }

  #paint(row, effect) {
    const left = percent(this.#ruler.fraction(effect.start));
    const right = percent(this.#ruler.fraction(effect.end ?? Infinity));
    const bar = span("bar");
    bar.style.left = `${left}%`;
    bar.style.width = `${right - left}%`;
    const length = durationText((effect.end ?? this.#recording.endTime) - effect.start);
    row.dataset.outcome = effect.outcome;
    row.title = `Effect ${effect.id} at ${effect.site}, from ${timeText(effect.start, 6)}`;
    row.append(
      span("label", cell("name", effectText(effect)), cell("path", effect.feature.path)),
      span("outcome", effect.outcome),
      span("time", length),
      span("lane", bar),
    );
  }
}

/** A place in a lane, kept to just outside its edges. */
function percent(fraction) {
  return Math.min(Math.max(fraction * 100, -5), 105);
}
