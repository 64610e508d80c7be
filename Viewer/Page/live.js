import { byID, onCommands, say } from "./dom.js";
import { Recording } from "./recording.js";
import { Refusal, watchServer } from "./server.js";
import { sourceOfTest, TestDialog } from "./test.js";
import { Travel } from "./travel.js";
import { Viewer } from "./viewer.js";

/** The least time between two drawings of what has arrived, in milliseconds. */
const drawingGap = 60;

/** Keeps the viewer up with a running app, and says how the app is. */
export class LiveApp {
  #recording = new Recording();
  #viewer;
  #travel;
  #test;
  /** The server's last status, or else why there is none. */
  #status;
  #failure;
  #isFollowing = true;
  #hasUndrawnLines = false;
  /** The timer that puts off the next drawing. */
  #pause;
  #travelNote;
  /** Why the lines of this run can't be shown. */
  #damage;

  constructor() {
    this.#viewer = new Viewer(this.#recording, {
      onChoose: (entry) => {
        this.#travel.didChoose(entry);
        this.#setFollowing(entry === this.#viewer.newest);
      },
      onLeaveEnd: () => this.#setFollowing(false),
    });
    this.#travel = new Travel(this.#recording, {
      selected: () => this.#viewer.entry,
      onMove: (step) => {
        this.#setFollowing(!this.#travel.isActive);
        this.#draw(step);
      },
      onNote: (text) => {
        this.#travelNote = text;
        this.#showStatus();
      },
    });
    this.#test = new TestDialog(this.#recording, this.#viewer, sourceOfTest);
    onCommands({
      n: () => {
        this.#setFollowing(!this.#isFollowing);
        this.#draw();
      },
    });
    // It would be read out many times a second.
    byID("steps-count").role = null;
    this.#startAfresh();
    this.#showStatus();
    this.#draw();
    watchServer({
      onAnswer: (status, lines) => this.#receive(status, lines),
      onFailure: (error) => this.#setStatus(undefined, error),
    });
  }

  #receive(status, lines) {
    // The last recording stays until there is another, even if the server has lost it.
    if (status.run !== 0 && status.from === 0) this.#startAfresh();
    if (lines.length > 0 && !this.#damage) {
      this.#hasUndrawnLines = true;
      this.#guarded(() => this.#recording.append(lines));
      this.#drawSoon();
    }
    this.#setStatus(status, undefined);
  }

  #startAfresh() {
    this.#damage = this.#travelNote = undefined;
    this.#recording.clear();
    this.#viewer.clear();
    this.#test.close();
    this.#travel.update(undefined);
    this.#setFollowing(true);
  }

  #guarded(work) {
    try {
      work();
    } catch (error) {
      this.#damage = `The rest of this recording can't be shown. ${error}`;
      this.#showStatus();
    }
  }

  #setStatus(status, failure) {
    [this.#status, this.#failure] = [status, failure];
    this.#travel.update(status);
    this.#showStatus();
  }

  #setFollowing(isFollowing) {
    this.#isFollowing = isFollowing && !this.#travel.isActive;
    byID("follow").ariaPressed = String(this.#isFollowing);
    byID("follow").ariaDisabled = String(this.#travel.isActive);
  }

  /** Draws now or after a pause, so that drawing takes at most a quarter of the page's time. */
  #drawSoon() {
    if (this.#pause || !this.#hasUndrawnLines) return;
    const start = performance.now();
    // A click is lost if its row is replaced while the button is down.
    if (!document.querySelector(".list:active")) this.#draw();
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#drawSoon();
    }, Math.max(drawingGap, 3 * (performance.now() - start)));
  }

  #draw(step = undefined) {
    this.#guarded(() => {
      if (this.#hasUndrawnLines) this.#viewer.grow();
      this.#hasUndrawnLines = false;
      const kept = step ?? this.#viewer.entry ?? this.#travel.step;
      const entry = this.#isFollowing ? this.#viewer.newest : kept;
      if (entry !== this.#viewer.entry) this.#viewer.select(entry);
    });
    this.#travel.draw();
  }

  #showStatus() {
    const [state, text] = statusWords(this.#status, this.#failure);
    byID("remote").dataset.state = state;
    say(byID("status"), text);
    byID("steps").dataset.empty = state === "waiting"
      ? "Give this page's address to the app's Inspector."
      : "No steps";
    const advice = this.#failure && adviceFor(this.#failure);
    const note = [advice, this.#status?.note, this.#damage, this.#travelNote].filter(Boolean);
    say(byID("note"), note.join(" "));
    byID("note").hidden = note.length === 0;
    if (this.#status?.run) byID("save-recording").href = "recording";
    else byID("save-recording").removeAttribute("href");
  }
}

function statusWords(status, failure) {
  if (failure) return ["offline", "Cut off from the inspector"];
  if (!status?.run) return ["waiting", "Waiting for an app"];
  if (!status.isConnected) return ["offline", "The app has disconnected"];
  if (status.position === null) return ["live", "Connected, and live"];
  return ["past", `App paused, showing step ${status.position}`];
}

function adviceFor(failure) {
  return failure instanceof Refusal
    ? "The inspector refuses this address. If it has restarted, open the address that it printed."
    : "The inspector isn't answering. This page keeps what it has, and carries on when the inspector is back.";
}
