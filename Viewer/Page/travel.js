import { byID, onCommands } from "./dom.js";
import { failureText, request } from "./server.js";

/** The controls that make the app show a past step. */
export class Travel {
  /** The step that the app shows or has been asked to, or null if it is to be live. */
  #wanted = null;
  /** The positions that the app has been asked for and may yet report, in order. */
  #asked = [];
  #isSending = false;
  #status;
  #recording;
  #listener;
  #slider = byID("slider");

  /**
   * The listener has `selected()` for the selected entry, `onMove(step)`, whose step is undefined
   * when the app resumes, and `onNote(text)` for why a move failed, or with nothing to unsay it.
   */
  constructor(recording, listener) {
    this.#recording = recording;
    this.#listener = listener;
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    onCommands({
      "[": () => this.#go((this.#wanted ?? this.#last) - 1),
      "]": () => this.isActive && this.#go(this.#wanted + 1),
      t: () => this.#go(this.#stepAt(listener.selected())),
      r: () => this.isActive && this.#ask(null),
    });
  }

  get isActive() {
    return this.#wanted !== null;
  }

  /** The step that the app shows, once the page has it. */
  get step() {
    return this.#recording.steps[this.#wanted];
  }

  /** Takes the server's status, or nothing if the server is out of reach. */
  update(status) {
    const positionIn = (status) => status?.isConnected ? status.position ?? null : null;
    const [before, position] = [positionIn(this.#status), positionIn(status)];
    const isSameApp = status?.isConnected && status.run === this.#status?.run;
    this.#status = status;
    if (!isSameApp) this.#asked = [];
    // Quick moves can pass one position twice, so a report settles only the asks up to the first.
    const index = this.#asked.indexOf(position);
    if (position !== before || index === 0) this.#asked.splice(0, index + 1);
    // The app's own controls, or another page, can move it too.
    const wasMoved = !isSameApp || (position !== before && index < 0);
    if (wasMoved && !this.#isSending) this.#asked = [];
    if (wasMoved && position !== this.#wanted) this.#move(position);
    this.draw();
  }

  /** While the app shows the past, it shows whichever step the user selects, if it still can. */
  didChoose(entry) {
    const step = this.#stepAt(entry);
    if (!this.isActive) this.#listener.onNote();
    else if (this.#check(step) && step !== this.#wanted) {
      this.#wanted = step;
      this.#send();
    }
    this.draw();
  }

  draw() {
    const shown = this.#wanted ?? this.#last;
    const slider = this.#slider;
    slider.disabled = !this.#canShow(this.#last);
    slider.min = Math.min(this.#status?.earliest ?? 0, Math.max(this.#last, 0));
    slider.max = Math.max(this.#last, 0);
    slider.value = shown;
    slider.ariaValueText = this.isActive ? `Step ${shown}` : "Live";
    // A button with `disabled` would lose the keyboard's focus when it is used up.
    const enable = (id, isEnabled) => byID(id).ariaDisabled = String(!isEnabled);
    enable("back", this.#canShow(shown - 1));
    enable("forward", this.#canShow(shown + 1));
    enable("show-in-app", this.#canShow(this.#stepAt(this.#listener.selected())));
    enable("resume", this.isActive);
  }

  get #last() {
    return this.#recording.steps.length - 1;
  }

  /** The number of an entry's step, or for a fault that of the step before it. */
  #stepAt(entry) {
    let index = entry?.index ?? -1;
    while (this.#recording.entries[index]?.kind === "fault") index--;
    return this.#recording.entries[index]?.number;
  }

  #canShow(step) {
    return Boolean(this.#status?.isConnected) && step >= this.#status.earliest &&
      step <= this.#last;
  }

  /** Whether the app can show a step. The user is told if that is because it has forgotten it. */
  #check(step) {
    const { isConnected, earliest } = this.#status ?? {};
    const isForgotten = isConnected && step >= 0 && step < earliest;
    this.#listener.onNote(isForgotten && `The app can go back only as far as step ${earliest}.`);
    return this.#canShow(step);
  }

  #go(step) {
    if (this.#check(step)) this.#ask(step);
  }

  #ask(step) {
    this.#move(step);
    this.#send();
  }

  #move(step) {
    this.#wanted = step;
    this.#listener.onNote();
    this.#listener.onMove(this.step);
    this.draw();
  }

  /** Sends one request at a time, so they arrive in order and a drag skips what it has passed. */
  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    const { run } = this.#status;
    let step;
    try {
      while (step !== this.#wanted && run === this.#status?.run) {
        step = this.#wanted;
        this.#asked.push(step);
        const body = JSON.stringify({ run, step });
        const headers = { "Content-Type": "application/json" };
        await request("travel", { method: "POST", headers, body });
      }
    } catch (error) {
      this.#asked = [];
      this.#move(this.#status?.position ?? null);
      this.#listener.onNote(`The app wasn't moved. ${failureText(error)}`);
    } finally {
      this.#isSending = false;
    }
  }
}
