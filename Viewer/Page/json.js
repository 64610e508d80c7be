// JSON.parse would round 64-bit integers and sort keys that look like numbers.

/** A number that JavaScript would print differently from the way it was written. */
export class Numeral {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

const scalarToken = /[^\s,\]}]+/y;
const codes = { space: 32, quote: 34, zero: 48, nine: 57, backslash: 92, lastASCII: 127 };
const keywords = new Map([["true", true], ["false", false], ["null", null]]);

/** Parses JSON that is known to be valid. Objects become maps. */
export function parseJSON(text) {
  let at = 0;

  function peek() {
    while (text.charCodeAt(at) <= codes.space) at++;
    return text[at];
  }

  /** Steps over an opening bracket or a comma. At the closing bracket it returns false. */
  function hasNext(closing) {
    if (peek() !== closing) {
      at++;
      if (peek() !== closing) return true;
    }
    at++;
    return false;
  }

  function string(isKey) {
    const start = at++;
    let isPlain = true;
    for (let code; at < text.length && (code = text.charCodeAt(at++)) !== codes.quote;) {
      if (code === codes.backslash) at++;
      if (code === codes.backslash || code > codes.lastASCII) isPlain = false;
    }
    if (isPlain) return text.slice(start + 1, at - 1);
    const decoded = JSON.parse(text.slice(start, at));
    // Swift takes two spellings of "é" for the same key.
    return isKey ? decoded.normalize() : decoded;
  }

  /** Reads a short whole number, as most scalars are, without making a string of it. */
  function count() {
    let [end, number] = [at, 0];
    for (let code; (code = text.charCodeAt(end)) >= codes.zero && code <= codes.nine; end++) {
      number = number * 10 + code - codes.zero;
    }
    if (end === at || end - at > 15 || ".eE".includes(text[end])) return undefined;
    at = end;
    return number;
  }

  function scalar() {
    scalarToken.lastIndex = at;
    const [token] = scalarToken.exec(text);
    at += token.length;
    if (keywords.has(token)) return keywords.get(token);
    return String(Number(token)) === token ? Number(token) : new Numeral(token);
  }

  function object() {
    const members = new Map();
    while (hasNext("}")) {
      const key = string(true);
      peek();
      at++;
      members.set(key, value());
    }
    return members;
  }

  function array() {
    const items = [];
    while (hasNext("]")) items.push(value());
    return items;
  }

  function value() {
    const first = peek();
    if (first === "{") return object();
    if (first === "[") return array();
    return first === '"' ? string(false) : count() ?? scalar();
  }

  return value();
}
