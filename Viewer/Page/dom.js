// The app's text reaches the page only through this file, and only as text nodes.

/** Characters that can't be seen, or that would reorder the text around them. */
const unseen = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\u200b\ufeff]/gu;

function spelledOut(child) {
  if (typeof child !== "string") return child;
  return child.replace(unseen, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}

/** @returns {any} an element of whichever kind the page has under that id */
export function byID(id) {
  return document.getElementById(id);
}

/** Replaces an element's content with strings and elements, leaving out any that are missing. */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter(Boolean).map(spelledOut));
  return element;
}

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  return fill(element, ...children);
}

export function span(className, ...children) {
  return make("span", className, ...children);
}

/** Text for one line of a list. Laying out all of a very long one would take too long. */
export function cell(className, text) {
  return span(`cell ${className}`, text.length > 500 ? `${text.slice(0, 500)}…` : text);
}

/** Fills an element unless it has that text, so that a screen reader says it only once. */
export function say(element, text) {
  if (element.textContent !== spelledOut(text)) fill(element, text);
}

/** Gives each command its key, and the buttons that name that key. */
export function onCommands(commands) {
  onKeys(document, commands);
  for (const button of document.querySelectorAll("button[aria-keyshortcuts]")) {
    const command = commands[button.ariaKeyShortcuts];
    if (command) button.addEventListener("click", () => command());
  }
}

/** Calls the handlers of unmodified keys, by the name of the key. */
export function onKeys(target, handlers) {
  target.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // A text field keeps its keys from the handlers of the elements around it.
    const isField = event.target instanceof HTMLInputElement && event.target.type !== "range";
    if (event.target !== target && isField) return;
    if (!Object.hasOwn(handlers, event.key)) return;
    event.preventDefault();
    handlers[event.key]();
  });
}
