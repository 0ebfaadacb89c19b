// Builds elements. A string becomes a text node and never markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(dress(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces an element's children. If one of them had the focus, its successor with the same id gets it.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  keepingFocus(element, () =>
    element.replaceChildren(...children.flat().filter((child) => child instanceof Node || typeof child === "string")),
  );
  return element;
}

/**
 * @param {Element} element
 * @param {() => void} change
 */
function keepingFocus(element, change) {
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  change();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Fills an element, but keeps each child that would look the same, which spares a press in progress and a screen reader's ears.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refresh(element, ...children) {
  const draft = fill(/** @type {Element} */ (element.cloneNode()), ...children);
  const [before, after] = [[...element.childNodes], [...draft.childNodes]];
  keepingFocus(element, () => {
    after.forEach((child, n) => (before[n] ? child.isEqualNode(before[n]) || before[n].replaceWith(child) : element.append(child)));
    for (const spare of before.slice(after.length)) spare.remove();
  });
}

/**
 * @param {Child} label
 * @param {() => unknown} press
 * @param {Attributes} [attributes]
 */
export function button(label, press, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => press());
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {string[][]} choices Each is a value and its label.
 * @param {string} chosen
 * @param {(value: string) => unknown} [choose]
 */
export function select(attributes, choices, chosen, choose) {
  const element = h(
    "select",
    attributes,
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  element.addEventListener("change", () => choose?.(element.value));
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  const element = h("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {(value: string) => unknown} change
 */
export function input(attributes, change) {
  const element = h("input", attributes);
  element.addEventListener("input", () => change(element.value));
  return element;
}
