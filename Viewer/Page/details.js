import { byID, fill, make, span } from "./dom.js";
import { causeBadge } from "./steps.js";
import { numberText, timeText } from "./text.js";

const mostLines = 100;

/** Shows everything about an entry but its changes. */
export function showDetails(entry) {
  const title = { step: `Step ${entry.number}`, fault: "Fault", store: "Initial state" };
  fill(byID("details-title"), title[entry.kind]);
  fill(byID("details-note"), causeBadge(entry), span("", timeText(entry.time, 6)));
  const facts = factsOf(entry).filter(([, text]) => text);
  fill(
    byID("details"),
    ...facts.flatMap((
      [term, text],
    ) => [make("dt", "", term), make("dd", term.toLowerCase(), text)]),
  );
}

export function clearDetails() {
  fill(byID("details-title"), "Step");
  fill(byID("details-note"));
  fill(byID("details"));
}

function factsOf(entry) {
  const feature = ["Feature", entry.feature && featureLine(entry.feature)];
  if (entry.kind === "store") return [feature];
  if (entry.kind === "fault") {
    return [["Cause", entry.cause], ["Fix", entry.fix], ["Site", entry.site], feature];
  }
  const outputLine = ({ feature, value }) =>
    feature === entry.feature ? value : `${value} from ${feature.path}`;
  return [
    ["Action", entry.action],
    feature,
    ["Asked by", entry.askedBy && effectLine(entry.askedBy)],
    ["Mutations", lines(entry.mutations, String)],
    ["Outputs", lines(entry.outputs, outputLine)],
    ["Effects", lines(entry.effects, effectLine)],
    ["Started", lines(entry.started, featureLine)],
    ["Stopped", lines(entry.stopped, featureLine)],
  ];
}

function featureLine(feature) {
  return feature.parent ? `${feature.name} at ${feature.path}` : feature.name;
}

function effectLine(effect) {
  const name = effect.name === undefined ? "" : ` (id: ${effect.name})`;
  return `effect ${effect.id}${name} at ${effect.site}`;
}

function lines(items, describe) {
  const shown = items.slice(0, mostLines).map(describe);
  if (items.length > mostLines) shown.push(`and ${numberText(items.length - mostLines)} more`);
  return shown.join("\n");
}
