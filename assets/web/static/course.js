// The Course: its steps, and what a learner can do at one.
import { call, Refusal } from "./api.js";
import { byId, field, make, say } from "./dom.js";
import { openFile, rewrite, saveNow } from "./draft.js";
import { colourAs, languageOf } from "./editor.js";
import { offerGame } from "./play.js";
import { readAbout } from "./reading.js";
import { clearResult } from "./result.js";
import { abandonRun, runAndShow } from "./runs.js";

const FORBIDDEN = 403;

let file = { step: "", track: "" };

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

/** @param {State} state */
function listSteps({ steps }) {
  const done = steps.filter(({ stage }) => stage === "done").length;
  byId("steps").replaceChildren(...steps.map(linkTo));
  byId("course-progress").textContent = say("course_progress", { done, total: steps.length });
}

/** @param {Hint} [newest] is not among the kept ones if it says that there are no more */
async function listHints(newest) {
  const { hints } = await call("hints", file);
  if (newest && !hints.some(({ text }) => text === newest.text)) hints.push(newest);
  byId("hints").replaceChildren(...hints.map(({ label, text, change }, index) =>
    make("details", { className: "card", open: index === hints.length - 1 },
      make("summary", {}, label), make("p", {}, text),
      make("pre", { hidden: !change }, change))));
}

/** @param {"check" | "hint"} kind */
async function check(kind) {
  const result = (await saveNow()) && (await runAndShow({ kind, ...file }));
  if (!result) return;
  if (kind === "hint") await listHints(result.hint);
  else for (const hint of byId("hints").querySelectorAll("details")) hint.open = false;
  const state = await call("state");
  listSteps(state);
  byId("onwards").hidden = !result.accepted || !state.current;
}

async function goToCurrentStep() {
  location.hash = `course/${(await call("state")).current ?? ""}`;
  byId("reading").focus();
}

/** @param {boolean} spoil */
async function showSolution(spoil) {
  const text = await call("solution", { ...file, spoil }).then(({ text }) => text, (error) => {
    if (!(error instanceof Refusal) || error.status !== FORBIDDEN) throw error;
    byId("spoiler-warning").textContent = error.message;
    return "";
  });
  byId("spoiler").hidden = text !== "";
  byId("solution-text").hidden = text === "";
  byId("solution-text").textContent = text;
  if (spoil) byId("solution-text").focus();
  else /** @type {HTMLDialogElement} */ (byId("solution-dialog")).showModal();
}

/**
 * @param {State} state
 * @param {string | undefined} name
 */
export async function showCourse(state, name) {
  const wanted = name ?? (file.step || state.current);
  const step = state.steps.find((each) => each.name === wanted) ?? state.steps[0];
  const next = { step: step.name, track: state.track };
  await Promise.all([openFile(next, state), readAbout(next, state)]);
  file = next;
  byId("track").replaceChildren(...state.tracks.map(({ id, name }) => new Option(name, id)));
  field("track").value = state.track;
  byId("file-name").textContent = step.file.replace(/.*\//, "");
  byId("file-name").title = step.file;
  byId("skip").hidden = !step.is_program;
  colourAs(languageOf(step.file));
  listSteps(state);
  offerGame(step.can_play ? file : null);
  await listHints();
  return step;
}

byId("check").onclick = () => check("check");
byId("hint").onclick = () => check("hint");
byId("run").onclick = async () => {
  const input = field("input").value || undefined;
  if (await saveNow()) await runAndShow({ kind: "main", ...file, input });
};
byId("reset").onclick = async () => {
  if (!(await saveNow())) return;
  abandonRun();
  clearResult();
  await rewrite("reset");
  await listHints();
  listSteps(await call("state"));
};
byId("skip").onclick = async () => {
  await call("skip", file);
  listSteps(await call("state"));
  await goToCurrentStep();
};
byId("next").onclick = goToCurrentStep;
byId("solution").onclick = () => showSolution(false);
byId("spoil").onclick = () => showSolution(true);
