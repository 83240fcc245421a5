// Where the learner stands in the course. It is the server's word, so it follows the terminal too.
import { call } from "./api.js";
import { byId, make, say } from "./dom.js";

const POLL_MS = 1000;

let file = { step: "", track: "" };
let shown = "";
let lastAsked = 0;

/** @param {Step} step */
function linkTo({ name, number, title, stage, is_program, opens_chapter }) {
  const label = say(`step_${stage}`, { title });
  return make("li", {}, make("a", {
    href: `#course/${name}`,
    className: is_program ? `${stage} program` : stage,
    title: label,
    ariaLabel: label,
    ariaCurrent: name === file.step ? "step" : null,
  }, opens_chapter ? String(number) : `${number}+`));
}

/** @param {Stages} stages */
function show({ steps, current }) {
  const before = shown;
  shown = JSON.stringify([file, steps, current]);
  if (shown === before) return; // Drawing it again would take the focus away.
  const done = steps.filter(({ stage }) => stage === "done").length;
  const own = steps.find(({ name }) => name === file.step)?.stage ?? "";
  byId("steps").replaceChildren(...steps.map(linkTo));
  byId("course-progress").textContent = say("course_progress", { done, total: steps.length });
  byId("standing").hidden = !["done", "changed"].includes(own);
  byId("standing-text").textContent = byId("standing").hidden ? "" : say(`standing_${own}`);
  byId("next").hidden = own !== "done" || !current;
}

/**
 * @param {typeof file} next
 * @param {Stages} stages
 */
export function showStagesFor(next, stages) {
  file = next;
  lastAsked += 1;
  show(stages);
}

export async function refreshStages() {
  const asked = ++lastAsked;
  const stages = await call("stages", { track: file.track });
  if (asked === lastAsked) show(stages);
  return stages;
}

async function pollForEver() {
  try {
    if (file.step && document.body.dataset.view !== "judge") await refreshStages();
  } finally {
    setTimeout(pollForEver, POLL_MS);
  }
}

pollForEver();
