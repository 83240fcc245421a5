// Finding and making elements, and the words that the server has put in the page.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id of an input, a select or a textarea */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} name of one of page.cpp's messages
 * @param {Record<string, string | number>} values
 */
export function say(name, values = {}) {
  const pattern = document.querySelector(`data[value="${name}"]`)?.textContent ?? name;
  return pattern.replace(/{(\w+)}/g, (_, key) => String(values[key]));
}

/** @param {number} seconds since 1970 */
export const timeInWords = (seconds) =>
  new Date(seconds * 1000).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "medium" });

/** @param {string} text replaces the last notice */
export function notify(text) {
  if (text === byId("notice").textContent) return;
  byId("notice").textContent = text;
  if (text) byId("output").scrollTop = 0;
}
