// The chapter or statement. A link to another chapter opens in its place, and leaves the editor be.
/* global animateFigures */
import { call } from "./api.js";
import { byId } from "./dom.js";

/** @type {{file: FileId, state: State} | null} */
let task = null;

/** @param {object} request */
async function show(request) {
  byId("chapter").innerHTML = (await call("read", request)).html;
  // A heading such as "Input" must not take the id of one of the page's own parts.
  for (const heading of byId("chapter").querySelectorAll(":is(h1, h2, h3, h4)[id]")) {
    heading.id = `section-${heading.id}`;
  }
  animateFigures(byId("chapter"));
  byId("reading").scrollTop = 0;
  byId("back").hidden = request === task?.file;
}

/**
 * @param {FileId} file
 * @param {State} state
 */
export function readAbout(file, state) {
  task = { file, state };
  return show(file);
}

/** @param {string} address such as 02-four-directions.md#anchor, or the anchor alone */
async function follow(address) {
  const [path, anchor] = address.split("#");
  if (path && task) {
    const { steps, track } = task.state;
    const step = steps.find(({ number }) => number === parseInt(path, 10));
    await show(step ? { step: step.name, track } : { page: path.replace(/\.md$/, ""), track });
    byId("reading").focus();
  }
  byId("chapter").querySelector(anchor ? `#section-${CSS.escape(anchor)}` : "h1")?.scrollIntoView();
}

byId("chapter").onclick = (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || link.origin !== location.origin) return;
  event.preventDefault();
  follow(link.getAttribute("href") ?? "");
};
byId("back").onclick = () => task && show(task.file).then(() => byId("reading").focus());
