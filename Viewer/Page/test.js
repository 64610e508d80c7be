import { byID, fill, onCommands } from "./dom.js";
import { failureText, request } from "./server.js";
import { headline, numberText } from "./text.js";

/** Laying out more of a test than this would take too long. */
const mostShown = 200_000;

/** The dialog that turns a range of steps into a test. */
export class TestDialog {
  #recording;
  #make;
  #text = "";
  #asking = new AbortController();
  #dialog = byID("test");
  #fields = [byID("first"), byID("last")];

  /** `make(first, last, signal)` gives the `text` to copy, a `note`, and any `url` to save. */
  constructor(recording, viewer, make) {
    this.#recording = recording;
    this.#make = make;
    onCommands({ m: () => this.#open(viewer.entry) });
    for (const field of this.#fields) field.addEventListener("input", () => this.#update());
    byID("copy-test").addEventListener("click", () => this.#copy());
  }

  close() {
    this.#dialog.close();
  }

  /** Offers the steps from the selected one on, or all of them if that is the last. */
  #open(entry) {
    const last = Math.max(this.#recording.steps.length - 1, 0);
    this.#fields[0].value = entry?.number < last ? entry.number : 0;
    this.#fields[1].value = last;
    this.#update();
    this.#dialog.showModal();
    this.#fields[0].select();
  }

  async #update() {
    this.#asking.abort();
    const { signal } = this.#asking = new AbortController();
    const { steps } = this.#recording;
    const [first, last] = this.#fields.map((field) => {
      const step = steps[field.valueAsNumber];
      field.max = steps.length - 1;
      fill(byID(`${field.id}-headline`), step && headline(step).slice(0, 200));
      return step?.number;
    });
    if (steps.length === 0) return this.#show({ note: "There are no steps yet." });
    if (!(first <= last)) {
      const limit = numberText(steps.length - 1);
      return this.#show({ note: `Choose steps from 0 to ${limit}, the earlier one first.` });
    }
    this.#show({ note: "Writing the test…" });
    const result = await this.#make(first, last, signal);
    if (!signal.aborted) this.#show(result);
  }

  #show({ note, text = "", url = undefined }) {
    this.#text = text;
    fill(byID("test-note"), note, text.length > mostShown && " Only its beginning is shown here.");
    fill(byID("test-text"), text.slice(0, mostShown));
    byID("copy-test").disabled = !text;
    if (url) byID("save-test").href = url;
    else byID("save-test").removeAttribute("href");
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#text);
      fill(byID("test-note"), "Copied.");
    } catch {
      getSelection().selectAllChildren(byID("test-text"));
      fill(byID("test-note"), "The browser wouldn't copy it. What is shown is now selected.");
    }
  }
}

/** Asks the server for a test's source. */
export async function sourceOfTest(first, last, signal) {
  const url = `test?first=${first}&last=${last}`;
  try {
    return { text: await request(url, { signal }), url, note: "Add this to a test target." };
  } catch (error) {
    return { note: failureText(error) };
  }
}

/** A file's page has no server, so it gives the command that writes the test. */
export function commandForTest(name) {
  const path = name.startsWith("-") ? `./${name}` : name;
  const word = /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  return (first, last) => ({
    text: `swift run runnel-cli test ${word} --steps ${first}-${last}`,
    note: "This command writes the test, given the path of the recording.",
  });
}
