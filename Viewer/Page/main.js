// Opens the recording that the page holds or, if it holds none, the app that its server inspects.

import { byID, fill } from "./dom.js";
import { parseJSON } from "./json.js";
import { LiveApp } from "./live.js";
import { Recording } from "./recording.js";
import { commandForTest, TestDialog } from "./test.js";
import { Viewer } from "./viewer.js";

function showName(name) {
  document.title = `${name} – Runnel`;
  fill(byID("name"), name);
}

function openFile(text) {
  const sources = text.split("\n");
  const about = parseJSON(sources.shift());
  const recording = new Recording();
  recording.append(sources);
  showName(about.get("name"));
  byID("cut-short").hidden = !about.get("wasCutShort");
  new TestDialog(recording, new Viewer(recording), commandForTest(about.get("name")));
}

function openLiveApp() {
  showName("Inspector");
  for (const element of document.querySelectorAll("[data-live]")) element.removeAttribute("hidden");
  new LiveApp();
}

function start() {
  try {
    const text = byID("recording").textContent.trim();
    if (text) openFile(text);
    else openLiveApp();
    byID("steps").focus();
    byID("loading").remove();
  } catch (error) {
    fill(byID("loading"), `This recording can't be shown. ${error}`);
    throw error;
  }
}

start();
