import { byID, span } from "./dom.js";
import { firstIndex } from "./recording.js";
import { timeText } from "./text.js";

/** The stretch of time that the timeline shows, drawn with a mark for each step and fault. */
export class Ruler {
  #recording;
  #canvas = byID("marks");
  #from;
  #length;
  #isFitted = true;

  constructor(recording, onPick) {
    this.#recording = recording;
    this.#from = recording.startTime;
    this.#length = this.#fullLength();
    this.#canvas.addEventListener("click", (event) => {
      const time = this.#from + this.#length * event.offsetX / this.#canvas.clientWidth;
      const after = firstIndex(recording.entries, (entry) => entry.time >= time);
      const near = recording.entries.slice(Math.max(after - 1, 0), after + 1);
      const [nearest] = near.sort((a, b) => Math.abs(a.time - time) - Math.abs(b.time - time));
      if (nearest) onPick(nearest);
    });
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw());
  }

  /** Where a time lies, from 0 at the left edge to 1 at the right. */
  fraction(time) {
    return (time - this.#from) / this.#length;
  }

  /** Multiplies the magnification, and centres a time as far as the recording's ends allow. */
  zoom(factor, time) {
    const full = this.#fullLength();
    const first = this.#recording.startTime;
    this.#length = Math.min(Math.max(this.#length / factor, 100), full);
    this.#isFitted = this.#length === full;
    this.#from = Math.min(Math.max(time - this.#length / 2, first), first + full - this.#length);
    this.#draw();
  }

  /** Takes in what the recording has gained. A ruler that showed all of it still does. */
  grow() {
    if (this.#isFitted) this.zoom(0, 0);
    else this.#draw();
  }

  reveal(time) {
    if (this.fraction(time) < 0 || this.fraction(time) > 0.99) this.zoom(1, time);
  }

  /** A little more than the recording, so that its last step isn't on the edge. */
  #fullLength() {
    return Math.max((this.#recording.endTime - this.#recording.startTime) * 1.02, 100);
  }

  #draw() {
    const canvas = this.#canvas;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const style = getComputedStyle(canvas);
    this.#drawMarks(this.#recording.steps, style.color, 1.5, 0.5);
    this.#drawMarks(this.#recording.faults, style.outlineColor, 3, 1);
    this.#drawLabels();
  }

  /** Looks up each column of pixels, so the cost doesn't grow with the number of entries. */
  #drawMarks(entries, colour, thickness, share) {
    const { width, height } = this.#canvas;
    const context = this.#canvas.getContext("2d");
    context.fillStyle = colour;
    const indexAt = (x) => firstIndex(entries, ({ time }) => this.fraction(time) * width >= x);
    for (let x = 0, first = indexAt(0); x < width; x++) {
      const next = indexAt(x + 1);
      if (next > first) {
        const length = height * Math.min(share + Math.log2(next - first) / 16, 1);
        context.fillRect(x, height - length, thickness * devicePixelRatio, length);
      }
      first = next;
    }
  }

  #drawLabels() {
    const least = this.#length / Math.max(this.#canvas.clientWidth / 110, 1);
    const power = 10 ** Math.floor(Math.log10(least));
    const gap = power * [1, 2, 5, 10].find((multiple) => power * multiple >= least);
    const digits = Math.max(6 - Math.floor(Math.log10(gap)), 0);
    const first = Math.ceil(this.#from / gap) * gap;
    const lastThatFits = this.#from + this.#length - least / 2;
    const count = Math.max(Math.ceil((lastThatFits - first) / gap), 0);
    const labels = Array.from({ length: count }, (_, i) => {
      const label = span("tick", timeText(first + i * gap, digits));
      label.style.left = `${this.fraction(first + i * gap) * 100}%`;
      return label;
    });
    byID("ticks").replaceChildren(...labels);
  }
}
