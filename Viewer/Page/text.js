// How values, paths, times and entries are put into words.

const previewLength = 240;
const identifier = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
const enumCase = /^\.[\p{L}_][\p{L}\p{N}_]*$/u;

/** The keys and values of an object or an array, or nothing for any other value. */
export function membersOf(value) {
  if (Array.isArray(value)) return Array.from(value.entries());
  return value instanceof Map ? [...value].filter(([, item]) => item !== undefined) : [];
}

/** The class that gives a value its colour. */
export function kindOf(value) {
  if (value instanceof Map || Array.isArray(value)) return "container";
  if (typeof value !== "string") return "literal";
  if (value === "<secret>") return "secret";
  return enumCase.test(value) ? "case" : "string";
}

/** A value on one line, cut off after about `room` characters however large it is. */
export function preview(value, room = previewLength) {
  const kind = kindOf(value);
  if (kind === "string") {
    return JSON.stringify(value.length > room ? `${value.slice(0, room)}…` : value);
  }
  if (kind !== "container") return String(value);
  const isArray = Array.isArray(value);
  const parts = [];
  for (const [key, item] of value.entries()) {
    if (item === undefined) continue;
    if (room <= 0) {
      parts.push("…");
      break;
    }
    const label = isArray ? "" : `${keyText(key)}: `;
    parts.push(label + preview(item, Math.max(room - label.length - 2, 0)));
    room -= parts.at(-1).length + 2;
  }
  return isArray ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
}

export function keyText(key) {
  if (typeof key === "number") return `[${key}]`;
  return identifier.test(key) || enumCase.test(key) ? key : JSON.stringify(key);
}

/** A property path as Swift would spell it, such as `rows[3].isLiked`. */
export function pathText(path) {
  const parts = path.map((key) => {
    if (typeof key === "number" || enumCase.test(key)) return keyText(key);
    return identifier.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  });
  return parts.join("").replace(/^\./, "") || "self";
}

export function numberText(number) {
  return number.toLocaleString("en-US");
}

export function countText(count, noun) {
  return `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A moment, in seconds since recording began. */
export function timeText(microseconds, digits = 3) {
  return `${(microseconds / 1e6).toFixed(digits)} s`;
}

export function durationText(microseconds) {
  if (microseconds < 1e3) return `${microseconds} µs`;
  return microseconds < 1e6 ? `${(microseconds / 1e3).toFixed(1)} ms` : timeText(microseconds, 2);
}

/** An effect's name, after its site unless it has words to say what the effect does. */
export function effectText({ name = "", site }) {
  return /\p{L}/u.test(name) ? name : `${site.slice(site.lastIndexOf("/") + 1)} ${name}`.trim();
}

/** What an entry is known by: its action, or else whatever best says what happened. */
export function headline(entry) {
  if (entry.kind === "fault") return entry.cause;
  if (entry.kind === "store") return "Initial state";
  const edited = entry.edits.slice(0, 4).map((edit) => pathText(edit.path));
  return entry.action ?? entry.mutations[0] ?? entry.outputs[0]?.value ??
    (edited.join(", ") || entry.feature.name);
}

/** The word on an entry's badge. */
export function causeOf(entry) {
  return entry.kind === "step" ? entry.cause : entry.kind;
}
