import { causeOf, headline, pathText } from "./text.js";

/**
 * The entries from an index on that match every term of a query. A term that starts with `-` must
 * not match.
 */
export function filterEntries(recording, query, from) {
  const terms = query.toLowerCase().split(/\s+/).filter((term) => term && term !== "-");
  const tests = terms.map((term) => {
    const test = termTest(recording, term.replace(/^-/, ""));
    return term.startsWith("-") ? (entry) => !test(entry) : test;
  });
  return recording.entries.slice(from).filter((entry) => tests.every((test) => test(entry)));
}

function termTest(recording, term) {
  const [, field, value] = /^(is|feature|effect):(.+)$/.exec(term) ?? [];
  if (field === "is") return (entry) => causeOf(entry).toLowerCase() === value;
  if (field === "effect") {
    const effect = recording.effects.get(Number(value));
    return (entry) => effect && (entry.askedBy === effect || entry.effects?.includes(effect));
  }
  if (field === "feature") {
    const head = recording.features.get(Number(value));
    const isInFamily = (feature) => {
      while (feature && feature !== head) feature = feature.parent;
      return feature !== undefined;
    };
    return (entry) =>
      isInFamily(entry.feature) || entry.started?.some(isInFamily) ||
      entry.stopped?.some(isInFamily);
  }
  return (entry) => (entry.searchText ??= searchText(entry)).includes(term);
}

function searchText(entry) {
  const words = [causeOf(entry), headline(entry), entry.feature?.path, entry.feature?.name];
  if (entry.kind === "fault") words.push(entry.site, entry.fix);
  if (entry.kind === "step") {
    words.push(
      entry.askedBy?.name,
      entry.mutations.join("\n"),
      entry.outputs.map((output) => output.value).join("\n"),
      entry.edits.map((edit) => pathText(edit.path)).join("\n"),
    );
  }
  return words.join("\n").toLowerCase();
}
