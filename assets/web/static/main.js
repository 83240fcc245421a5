// The address names what is shown: #course/STEP or #judge/PROBLEM.
import { call } from "./api.js";
import { showCourse } from "./course.js";
import { byId, field, notify } from "./dom.js";
import { showJudge } from "./judge.js";
import { clearResult } from "./result.js";
import { abandonRun } from "./runs.js";

/** @type {Promise<unknown>} */
let lastVisit = Promise.resolve();

/** @param {{track?: string}} choice */
async function showAddress(choice) {
  const address = location.hash;
  const [first, wanted] = address.slice(1).split("/");
  const view = first === "judge" ? "judge" : "course";
  const state = await call("state", choice);
  abandonRun();
  clearResult();
  notify("");
  const { name, title } = await (view === "judge" ? showJudge : showCourse)(state, wanted || undefined);
  document.body.dataset.view = view;
  document.title = `${title} · kit2048`;
  for (const link of byId("views").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  }
  if (location.hash === address) history.replaceState(null, "", `#${view}/${name}`);
}

// One after another, so that quick clicks can't leave one step's chapter beside another's file.
function visit(choice = {}) {
  const show = () => showAddress(choice);
  lastVisit = lastVisit.then(show, show);
}

addEventListener("hashchange", () => visit());
byId("track").onchange = () => visit({ track: field("track").value });
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !(event.key === "Enter" || event.code === "KeyS")) return;
  event.preventDefault();
  if (!event.repeat) byId(document.body.dataset.view === "judge" ? "submit" : "check").click();
});
visit();
