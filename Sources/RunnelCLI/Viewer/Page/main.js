// Connects the panes to the selected entry, the keys and the address.

import { ChangesPane } from "./changes.js";
import { showDetails } from "./details.js";
import { Diff } from "./diff.js";
import { byID, fill, onKeys } from "./dom.js";
import { FeaturesPane } from "./features.js";
import { Recording } from "./recording.js";
import { Replay } from "./replay.js";
import { StatePane } from "./state.js";
import { StepsPane } from "./steps.js";
import { countText, durationText } from "./text.js";
import { Timeline } from "./timeline.js";

class Viewer {
  #recording;
  #replay;
  #entry;
  #steps;
  #features;
  #timeline;
  #state = new StatePane();
  #changes = new ChangesPane((path) => this.#state.reveal(path));
  #addressTimer;

  constructor(recording) {
    const select = (entry) => this.#select(entry);
    this.#recording = recording;
    this.#replay = new Replay(recording.entries);
    this.#steps = new StepsPane(recording, select);
    this.#timeline = new Timeline(recording, select);
    this.#features = new FeaturesPane(
      recording,
      ({ id }) => this.#steps.setFilter(`feature:${id}`),
    );
    this.#listen();
    select(this.#addressedStep() ?? recording.entries[0]);
  }

  #select(entry) {
    if (!entry) return;
    this.#entry = entry;
    const diff = new Diff();
    this.#replay.moveTo(entry, entry.kind === "step" ? (edit) => diff.add(edit) : undefined);
    const root = entry.feature?.root ?? this.#recording.roots[0];
    this.#steps.show(entry);
    showDetails(entry);
    this.#changes.show(diff.changes);
    this.#state.show(root, this.#replay.stateOf(root), diff.marks);
    this.#features.show(entry);
    this.#timeline.show(entry);

    // Browsers limit how often the address may change, and a key that is held down would pass that.
    clearTimeout(this.#addressTimer);
    const address = entry.kind === "step" ? `#${entry.number}` : "#";
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", address), 300);
  }

  #addressedStep() {
    return this.#recording.steps[/^#(\d+)$/.exec(location.hash)?.[1]];
  }

  #nextFault() {
    const { faults } = this.#recording;
    this.#select(faults.find((fault) => fault.index > this.#entry.index) ?? faults[0]);
  }

  #previousFault() {
    const { faults } = this.#recording;
    this.#select(faults.findLast((fault) => fault.index < this.#entry.index) ?? faults.at(-1));
  }

  #listen() {
    const focus = (id) => () => byID(id).focus();
    const commands = {
      j: () => this.#steps.move(1),
      k: () => this.#steps.move(-1),
      f: () => this.#nextFault(),
      F: () => this.#previousFault(),
      "/": () => {
        byID("filter").focus();
        byID("filter").select();
      },
      1: focus("steps"),
      2: focus("changes"),
      3: focus("features"),
      4: focus("state"),
      5: focus("effects"),
      "+": () => this.#timeline.zoom(2),
      "=": () => this.#timeline.zoom(2),
      "-": () => this.#timeline.zoom(1 / 2),
      0: () => this.#timeline.zoom(0),
      "?": () => byID("legend").showModal(),
    };
    onKeys(document, commands);
    onKeys(byID("viewer"), { Escape: () => this.#steps.setFilter("") });
    byID("legend").addEventListener("keydown", (event) => event.stopPropagation());
    for (const button of document.querySelectorAll("button[aria-keyshortcuts]")) {
      button.addEventListener("click", commands[button.ariaKeyShortcuts]);
    }
    addEventListener("hashchange", () => this.#select(this.#addressedStep()));
  }
}

function showSummary(recording) {
  document.title = `${recording.name} – Runnel`;
  fill(byID("name"), recording.name);
  const stores = new Set(recording.entries.map((entry) => entry.feature?.root).filter(Boolean));
  const length = durationText(recording.endTime - recording.startTime);
  fill(byID("summary"), `${countText(stores.size, "store")} over ${length}`);
  fill(byID("faults"), countText(recording.faults.length, "fault"));
  byID("faults").toggleAttribute("disabled", recording.faults.length === 0);
  byID("cut-short").hidden = !recording.wasCutShort;
}

function start() {
  try {
    const recording = new Recording(byID("recording").textContent);
    showSummary(recording);
    new Viewer(recording);
    byID("steps").focus();
    byID("loading").remove();
  } catch (error) {
    fill(byID("loading"), `This recording can't be shown. ${error}`);
    throw error;
  }
}

start();
