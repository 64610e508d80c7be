import { make, onKeys } from "./dom.js";

/** Browsers limit an element's height, so a longer list scrolls in proportion. */
const tallest = 8_000_000;

/** A listbox or tree of any length that has elements only for the rows in view. */
export class List {
  items = [];
  /** The index of the selected item, or -1. */
  selected = -1;
  #element;
  #options;
  #rowHeight;
  #rows = make("div", "rows");
  #track = make("div", "track", this.#rows);
  // These are kept, since asking the element for them would lay out the page each time.
  #height;
  #scrollTop = 0;
  /** The distance from the first row to the top of the view. */
  #offset = 0;

  /**
   * `paint(row, item)` fills a row. `onSelect(item)`, `onOpen(item)` and `onScroll()` are optional,
   * and hear only of what the user does.
   */
  constructor(element, options) {
    this.#element = element;
    this.#options = options;
    this.#rowHeight = parseFloat(getComputedStyle(element).getPropertyValue("--row"));
    this.#height = element.clientHeight;
    this.#rows.role = this.#track.role = "presentation";
    element.append(this.#track);
    element.addEventListener("scroll", () => this.#didScroll());
    new ResizeObserver(() => {
      this.#height = element.clientHeight;
      this.#scrollTo(this.#offset);
    }).observe(element);
    this.#listen();
  }

  get item() {
    return this.items[this.selected];
  }

  /** Whether the last row is in view. */
  get showsEnd() {
    return this.#offset + this.#height > (this.items.length - 1) * this.#rowHeight;
  }

  /** Shows items, and scrolls the selected one into view unless told not to. */
  show(items, selected, { scrolls = true } = {}) {
    this.items = items;
    this.selected = selected < items.length ? selected : -1;
    this.#element.classList.toggle("empty", items.length === 0);
    this.#track.style.height = `${Math.min(items.length * this.#rowHeight, tallest)}px`;
    const [top, height] = [this.selected * this.#rowHeight, this.#height];
    let offset = this.#offset;
    if (scrolls && this.item !== undefined) {
      const nearest = Math.min(Math.max(offset, top + this.#rowHeight - height), top);
      const isJump = Math.abs(nearest - offset) > 2 * this.#rowHeight;
      offset = isJump ? top - (height - this.#rowHeight) / 2 : nearest;
    }
    this.#scrollTo(offset);
  }

  /** Selects the item at an index, or the nearest one, as the user would. */
  choose(index) {
    if (this.items.length === 0) return;
    this.show(this.items, Math.max(0, Math.min(index, this.items.length - 1)));
    this.#options.onSelect?.(this.item);
  }

  draw() {
    const first = Math.floor(this.#offset / this.#rowHeight);
    const end = Math.ceil((this.#offset + this.#height) / this.#rowHeight);
    const rows = this.items.slice(first, end).map((item, i) => this.#row(item, first + i));
    const top = first * this.#rowHeight - this.#offset + this.#scrollTop;
    this.#rows.style.top = `${top}px`;
    this.#rows.replaceChildren(...rows);
    const active = rows[this.selected - first];
    if (active) this.#element.setAttribute("aria-activedescendant", active.id);
    else this.#element.removeAttribute("aria-activedescendant");
  }

  #row(item, index) {
    const row = make("div", "row");
    row.id = `${this.#element.id}-${index}`;
    row.dataset.index = index;
    row.role = "option";
    row.ariaSelected = String(index === this.selected);
    row.ariaPosInSet = String(index + 1);
    row.ariaSetSize = String(this.items.length);
    this.#options.paint(row, item);
    return row;
  }

  /** How far the rows move for each pixel that the element scrolls. */
  #scale() {
    const [full, height] = [this.items.length * this.#rowHeight, this.#height];
    return full > tallest ? (full - height) / (tallest - height) : 1;
  }

  #scrollTo(offset) {
    const limit = this.items.length * this.#rowHeight - this.#height;
    this.#offset = Math.max(0, Math.min(offset, limit));
    const scrollTop = this.#offset / this.#scale();
    if (scrollTop !== this.#scrollTop) {
      this.#element.scrollTop = scrollTop;
      this.#scrollTop = this.#element.scrollTop;
    }
    this.draw();
  }

  #didScroll() {
    if (this.#element.scrollTop === this.#scrollTop) return;
    this.#scrollTop = Math.max(this.#element.scrollTop, 0);
    this.#offset = this.#scrollTop * this.#scale();
    this.draw();
    this.#options.onScroll?.();
  }

  #listen() {
    const page = () => Math.max(Math.floor(this.#height / this.#rowHeight) - 1, 1);
    const open = () => this.item !== undefined && this.#options.onOpen?.(this.item);
    onKeys(this.#element, {
      ArrowDown: () => this.choose(this.selected + 1),
      ArrowUp: () => this.choose(this.selected - 1),
      PageDown: () => this.choose(this.selected + page()),
      PageUp: () => this.choose(this.selected - page()),
      Home: () => this.choose(0),
      End: () => this.choose(Infinity),
      Enter: open,
    });
    // The first click of two replaces the row, so there would be no `dblclick`.
    this.#element.addEventListener("click", (event) => {
      const row = event.target.closest(".row");
      if (!row) return;
      this.choose(Number(row.dataset.index));
      if (event.detail === 2 && !event.target.closest(".twisty")) open();
    });
  }
}
