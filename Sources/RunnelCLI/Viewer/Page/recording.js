import { Numeral, parseJSON } from "./json.js";

/**
 * A recording's lines, linked up. `runnel-cli` has checked them, and left out the blank ones.
 *
 * An entry is a row of the step list: a store, a step or a fault. A feature is alive from the entry
 * at index `born` through the one at `died`.
 */
export class Recording {
  entries = [];
  steps = [];
  faults = [];
  roots = [];
  features = new Map();
  effects = new Map();
  startTime = 0;
  endTime = 0;

  constructor(text) {
    const sources = text.trim().split("\n");
    const about = parseJSON(sources.shift());
    this.name = about.get("name");
    this.wasCutShort = about.get("wasCutShort");
    let startTime;
    for (const source of sources) {
      const line = parseJSON(source);
      const type = line.get("type");
      if (type === "feature") this.#addFeature(line);
      else if (type === "store") this.#addStore(line);
      else if (["step", "fault", "effect", "end"].includes(type)) {
        this.endTime = Number(line.get("time"));
        startTime ??= this.endTime;
        if (type === "step") this.#addStep(line);
        else if (type === "fault") this.#addFault(line);
        else if (type === "effect") this.#addEffect(line);
        else this.#endEffect(line);
      }
    }
    // A bounded history can begin long after the recording did.
    this.startTime = startTime ?? 0;
    for (const entry of this.entries) entry.time = Math.max(entry.time, this.startTime);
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
      born: Infinity,
      died: Infinity,
    };
    feature.root ??= feature;
    (parent?.children ?? this.roots).push(feature);
    this.features.set(feature.id, feature);
  }

  #addEntry(kind, line, fields) {
    const feature = this.#feature(line.get("feature"));
    const entry = { kind, index: this.entries.length, time: this.endTime, feature, ...fields };
    this.entries.push(entry);
    return entry;
  }

  #addStore(line) {
    const entry = this.#addEntry("store", line, { edits: [{ path: [], set: line.get("state") }] });
    for (const feature of [entry.feature, ...this.#features(line, "living")]) {
      feature.born = Math.min(feature.born, entry.index);
    }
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
    for (const feature of step.started) feature.born = Math.min(feature.born, step.index);
    for (const feature of step.stopped) feature.died = step.index;
    if (step.cause === "stop") step.feature.died = step.index;
  }

  #addFault(line) {
    const fields = { site: line.get("site"), cause: line.get("cause"), fix: line.get("fix") };
    this.faults.push(this.#addEntry("fault", line, { ...fields, edits: none }));
  }

  #addEffect(line) {
    const effect = {
      id: Number(line.get("id")),
      index: this.effects.size,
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
