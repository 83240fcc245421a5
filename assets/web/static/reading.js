// The chapter or statement. A link to another chapter goes to that step, with its file.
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

/** @param {string | undefined} anchor */
export function scrollToSection(anchor) {
  byId("chapter").querySelector(anchor ? `#section-${CSS.escape(anchor)}` : "h1")?.scrollIntoView();
}

/** @param {string} address such as 02-four-directions.md#anchor, or the anchor alone */
async function follow(address) {
  const [path, anchor] = address.split("#");
  const step = task?.state.steps.find(({ number }) => number === parseInt(path, 10));
  if (step) {
    location.hash = `course/${step.name}/${anchor ?? ""}`;
  } else {
    if (path) await show({ page: path.replace(/\.md$/, ""), track: task?.state.track });
    scrollToSection(anchor && decodeURIComponent(anchor));
  }
  byId("reading").focus();
}

byId("chapter").onclick = (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || link.origin !== location.origin || /^#(course|judge)\//.test(link.hash)) return;
  event.preventDefault();
  follow(link.getAttribute("href") ?? "");
};
byId("back").onclick = () => task && show(task.file).then(() => byId("reading").focus());
