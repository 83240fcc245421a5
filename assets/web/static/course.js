// The Course: its steps, and what a learner can do at one.
import { call } from "./api.js";
import { byId, field, make } from "./dom.js";
import { openFile, resetFile, saveNow } from "./draft.js";
import { colourAs, languageOf } from "./editor.js";
import { offerGame } from "./play.js";
import { readAbout } from "./reading.js";
import { clearResult } from "./result.js";
import { abandonRun, runAndShow } from "./runs.js";
import { refreshStages, showStagesFor } from "./stages.js";

let file = { step: "", track: "" };

/** @param {Hint} [newest] is not among the kept ones if it is only advice on an error, or says that none is left */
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
  for (const hint of byId("hints").querySelectorAll("details")) hint.open = false;
  const result = (await saveNow()) && (await runAndShow({ kind, ...file }));
  if (!result) return;
  if (kind === "hint") {
    await listHints(result.hint);
    byId("hints").lastElementChild?.scrollIntoView({ block: "nearest" });
  }
  await refreshStages();
}

async function goToCurrentStep() {
  location.hash = `course/${(await refreshStages()).current ?? ""}`;
  byId("reading").focus();
}

/** @param {boolean} spoil */
async function showSolution(spoil) {
  const { text, warning } = await call("solution", { ...file, spoil });
  byId("spoiler-warning").textContent = warning;
  byId("spoiler").hidden = text !== "";
  byId("solution-text").hidden = text === "";
  byId("solution-text").textContent = text;
  if (spoil) byId("solution-text").focus();
  else /** @type {HTMLDialogElement} */ (byId("solution-dialog")).showModal();
}

/**
 * The one that is wanted, or else the latest that has passed, or else the first.
 * @param {Step[]} steps
 * @param {string | null} wanted
 */
function stepToPlay(steps, wanted) {
  const playable = steps.filter(({ can_play }) => can_play);
  return playable.find(({ name }) => name === wanted)
    ?? playable.filter(({ stage }) => stage === "done").pop() ?? playable[0];
}

/**
 * @param {State} state
 * @param {string | undefined} name
 * @param {boolean} plays
 */
export async function showCourse(state, name, plays) {
  const wanted = name ?? (file.step || state.current);
  const step = plays
    ? stepToPlay(state.steps, wanted)
    : state.steps.find((each) => each.name === wanted) ?? state.steps[0];
  const next = { step: step.name, track: state.track };
  await Promise.all([openFile(next, state), readAbout(next, state)]);
  file = next;
  byId("track").replaceChildren(...state.tracks.map(({ id, name }) => new Option(name, id)));
  field("track").value = state.track;
  byId("file-name").textContent = step.file.replace(/.*\//, "");
  byId("file-name").title = step.file;
  byId("skip").hidden = !step.is_program;
  colourAs(languageOf(step.file));
  byId("experiment").hidden = !step.has_experiment;
  showStagesFor(file, state);
  if (plays) offerGame(file);
  await listHints();
  return step;
}

byId("check").onclick = () => check("check");
byId("hint").onclick = () => check("hint");
byId("run").onclick = async () => {
  const input = field("input").value || undefined;
  if (await saveNow()) await runAndShow({ kind: "main", ...file, input });
};
byId("experiment").onclick = async () => {
  if (await saveNow()) await runAndShow({ kind: "experiment", ...file });
};
byId("reset").onclick = async () => {
  if (!(await saveNow())) return;
  abandonRun();
  clearResult();
  await resetFile();
  await refreshStages();
};
byId("skip").onclick = async () => {
  await call("skip", file);
  await goToCurrentStep();
};
byId("next").onclick = goToCurrentStep;
byId("solution").onclick = () => showSolution(false);
byId("spoil").onclick = () => showSolution(true);
