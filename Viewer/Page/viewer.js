import { ChangesPane } from "./changes.js";
import { clearDetails, showDetails } from "./details.js";
import { Diff } from "./diff.js";
import { byID, fill, onCommands, onKeys, say } from "./dom.js";
import { FeaturesPane } from "./features.js";
import { Replay } from "./replay.js";
import { StatePane } from "./state.js";
import { StepsPane } from "./steps.js";
import { countText, durationText } from "./text.js";
import { Timeline } from "./timeline.js";

/** Connects the panes to the selected entry, the keys and the address. */
export class Viewer {
  #recording;
  #listener;
  #replay;
  #entry;
  #steps;
  #features;
  #timeline;
  #state = new StatePane();
  #changes = new ChangesPane((path) => this.#state.reveal(path));
  #addressTimer;
  /** How many effects the details list. */
  #effectCount;

  /** The listener's `onChoose(entry)` and `onLeaveEnd()` hear of what the user does. */
  constructor(recording, listener = undefined) {
    const choose = (entry) => this.#choose(entry);
    this.#recording = recording;
    this.#listener = listener;
    this.#replay = new Replay(recording.entries);
    this.#steps = new StepsPane(recording, {
      onSelect: choose,
      onLeaveEnd: () => listener?.onLeaveEnd(),
    });
    this.#timeline = new Timeline(recording, choose);
    this.#features = new FeaturesPane(recording, {
      onChoose: (feature) => this.#state.revealFeature(feature),
      onOpen: ({ id }) => this.#steps.setFilter(`feature:${id}`),
    });
    this.#listen();
    this.grow();
    this.select(this.#addressedStep() ?? recording.entries[0]);
  }

  get entry() {
    return this.#entry;
  }

  /** The last entry in the list of steps. */
  get newest() {
    return this.#steps.newest;
  }

  /** Shows what the recording has gained, and keeps the selection. */
  grow() {
    const { faults, storeCount, startTime, endTime } = this.#recording;
    const length = durationText(endTime - startTime);
    fill(byID("summary"), storeCount > 0 && `${countText(storeCount, "store")} over ${length}`);
    say(byID("faults"), countText(faults.length, "fault"));
    byID("faults").disabled = faults.length === 0;
    this.#steps.grow();
    this.#timeline.grow();
    // A step's effects can arrive after it.
    if (this.#entry?.effects?.length !== this.#effectCount) this.#showDetails();
  }

  /** Empties the panes, once the recording has been cleared. */
  clear() {
    this.#entry = this.#effectCount = undefined;
    this.#replay = new Replay(this.#recording.entries);
    this.#steps.clear();
    clearDetails();
    this.#changes.show([]);
    this.#state.show();
    this.#features.clear();
    this.#timeline.clear();
  }

  select(entry) {
    if (!entry) return;
    this.#entry = entry;
    const diff = new Diff();
    this.#replay.moveTo(entry, entry.kind === "step" ? (edit) => diff.add(edit) : undefined);
    const root = entry.feature?.root ?? this.#recording.top.children[0];
    this.#steps.show(entry);
    this.#showDetails();
    this.#changes.show(diff.changes);
    this.#state.show(root, this.#replay.stateOf(root), diff.marks);
    this.#features.show(entry);
    this.#timeline.show(entry);
  }

  #showDetails() {
    this.#effectCount = this.#entry.effects?.length;
    showDetails(this.#entry);
  }

  #choose(entry) {
    if (!entry) return;
    this.select(entry);
    this.#listener?.onChoose(entry);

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
    this.#choose(faults.find((fault) => fault.index > this.#entry?.index) ?? faults[0]);
  }

  #previousFault() {
    const { faults } = this.#recording;
    this.#choose(faults.findLast((fault) => fault.index < this.#entry?.index) ?? faults.at(-1));
  }

  #listen() {
    const focus = (id) => () => byID(id).focus();
    onCommands({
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
    });
    onKeys(byID("viewer"), { Escape: () => this.#steps.setFilter("") });
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("keydown", (event) => event.stopPropagation());
    }
    addEventListener("hashchange", () => this.#choose(this.#addressedStep()));
  }
}
