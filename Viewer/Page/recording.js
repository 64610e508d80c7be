import { Numeral, parseJSON } from "./json.js";

/**
 * A recording's lines, linked up. `runnel-cli` has checked them, and left out the blank ones.
 *
 * An entry is a row of the step list: a store, a step or a fault. A feature is alive from the entry
 * at index `born` through the one at `died`.
 */
export class Recording {
  #hasTime;
  #aliveCount;
  /** The features that the last entry stopped. */
  #justStopped;

  constructor() {
    this.clear();
  }

  clear() {
    this.entries = [];
    this.steps = [];
    this.faults = [];
    this.features = new Map();
    this.effects = new Map();
    this.effectsInOrder = [];
    /** The parent of the roots. `recent` is the children that the last entry may show. */
    this.top = { children: [], recent: new Set() };
    this.storeCount = 0;
    this.startTime = 0;
    this.endTime = 0;
    this.#hasTime = false;
    this.#aliveCount = 0;
    this.#justStopped = [];
  }

  /** Adds the lines that come next. */
  append(sources) {
    for (const source of sources) {
      const line = parseJSON(source);
      const type = line.get("type");
      if (type === "feature") this.#addFeature(line);
      else if (type === "store") this.#addStore(line);
      else if (["step", "fault", "effect", "end"].includes(type)) {
        this.#advance(Number(line.get("time")));
        if (type === "step") this.#addStep(line);
        else if (type === "fault") this.#addFault(line);
        else if (type === "effect") this.#addEffect(line);
        else this.#endEffect(line);
      }
    }
  }

  /** The children of a feature, or of `top`, that are alive at an entry or that it stopped. */
  childrenAt(entry, parent) {
    const children = entry === this.entries.at(-1) ? [...parent.recent] : parent.children;
    return children.filter(({ born, died }) => born <= entry.index && entry.index <= died);
  }

  #advance(time) {
    this.endTime = time;
    if (this.#hasTime) return;
    this.#hasTime = true;
    // A bounded history can begin long after the recording did.
    this.startTime = time;
    for (const entry of this.entries) entry.time = time;
  }

  #feature(id) {
    return this.features.get(Number(id));
  }

  #addFeature(line) {
    const parent = this.#feature(line.get("parent"));
    const name = line.get("name");
    const place = line.get("place") ?? "";
    const feature = {
      id: Number(line.get("id")),
      name,
      place,
      parent,
      root: parent?.root,
      path: parent ? parent.path + place : name,
      children: [],
      recent: new Set(),
      born: Infinity,
      died: Infinity,
    };
    feature.root ??= feature;
    (parent ?? this.top).children.push(feature);
    (parent ?? this.top).recent.add(feature);
    this.features.set(feature.id, feature);
  }

  #addEntry(kind, line, fields) {
    const feature = this.#feature(line.get("feature"));
    const [index, time, aliveCount] = [this.entries.length, this.endTime, this.#aliveCount];
    const entry = { kind, index, time, feature, aliveCount, ...fields };
    this.entries.push(entry);
    for (const gone of this.#justStopped.splice(0)) (gone.parent ?? this.top).recent.delete(gone);
    return entry;
  }

  #addStore(line) {
    const entry = this.#addEntry("store", line, { edits: [{ path: [], set: line.get("state") }] });
    this.storeCount++;
    for (const feature of [entry.feature, ...this.#features(line, "living")]) {
      this.#start(feature, entry);
    }
  }

  #start(feature, entry) {
    if (feature.born !== Infinity) return;
    feature.born = entry.index;
    if (feature.died === Infinity) entry.aliveCount = ++this.#aliveCount;
  }

  #stop(feature, entry) {
    if (feature.died !== Infinity) return;
    feature.died = entry.index;
    this.#justStopped.push(feature);
    if (feature.born !== Infinity) entry.aliveCount = --this.#aliveCount;
  }

  #features(line, key) {
    return line.get(key)?.map((id) => this.#feature(id)) ?? none;
  }

  #addStep(line) {
    const step = this.#addEntry("step", line, {
      number: this.steps.length,
      cause: line.get("cause"),
      action: line.get("action"),
      askedBy: this.effects.get(Number(line.get("effect"))),
      mutations: line.get("mutations") ?? none,
      outputs: line.get("outputs")?.map((output) => ({
        feature: this.#feature(output.get("feature")),
        value: output.get("value"),
      })) ?? none,
      started: this.#features(line, "started"),
      stopped: this.#features(line, "stopped"),
      edits: line.get("state")?.map(readEdit) ?? none,
      effects: [],
    });
    this.steps.push(step);
    for (const feature of step.started) this.#start(feature, step);
    for (const feature of step.stopped) this.#stop(feature, step);
    if (step.cause === "stop") this.#stop(step.feature, step);
  }

  #addFault(line) {
    const fields = { site: line.get("site"), cause: line.get("cause"), fix: line.get("fix") };
    this.faults.push(this.#addEntry("fault", line, { ...fields, edits: none }));
  }

  #addEffect(line) {
    const effect = {
      id: Number(line.get("id")),
      index: this.effectsInOrder.length,
      feature: this.#feature(line.get("feature")),
      name: line.get("name"),
      site: line.get("site"),
      start: this.endTime,
      end: undefined,
      outcome: "running",
      // The entry that the effect follows in the file, or the first one.
      entryIndex: Math.max(this.entries.length - 1, 0),
    };
    this.effects.set(effect.id, effect);
    this.effectsInOrder.push(effect);
    const step = this.steps.at(-1);
    // An effect that began before the recording did can be declared after any step.
    const { feature } = effect;
    if (!step || (step.feature !== feature && feature.born !== step.index)) return;
    step.effects.push(effect);
    effect.entryIndex = step.index;
  }

  #endEffect(line) {
    const effect = this.effects.get(Number(line.get("effect")));
    effect.end = this.endTime;
    effect.outcome = line.get("outcome");
  }
}

const none = Object.freeze([]);

function readEdit(edit) {
  const path = edit.get("path").map(readKey);
  if (edit.has("set")) return { path, set: edit.get("set") };
  if (edit.has("delete")) return { path, set: undefined };
  const [at, remove] = [Number(edit.get("at")), Number(edit.get("remove") ?? 0)];
  return { path, at, remove, insert: edit.get("insert") ?? none };
}

function readKey(key) {
  if (key instanceof Numeral) return Number(key);
  return typeof key === "string" ? key.normalize() : key;
}

/** The index of the first item that passes a test which all later items pass too. */
export function firstIndex(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
