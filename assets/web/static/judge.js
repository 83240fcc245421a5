// The Judge: a problem, a draft of a program for it, and the earlier attempts.
import { call } from "./api.js";
import { listAttempts } from "./attempts.js";
import { editedCase, offerBoardsOf, offerCaseOf } from "./board_editor.js";
import { byId, field, notify, say } from "./dom.js";
import { openFile } from "./draft.js";
import { colourAs, editor, languageOf, replaceText } from "./editor.js";
import { readAbout } from "./reading.js";
import { clearResult, showResult } from "./result.js";
import { abandonRun, runAndShow } from "./runs.js";
import { sourceIn } from "./source_file.js";

let problem = localStorage.getItem("problem") ?? "";
/** A language that came with a file or an attempt holds for that program alone. */
let isLanguageChosen = false;

/** @param {string | null | undefined} language is left to the server if there is none */
function setLanguage(language, isChosen = false) {
  isLanguageChosen = isChosen;
  field("language").value = language ?? "";
  colourAs(field("language").value);
}

/**
 * @param {string} text
 * @param {string | null | undefined} language
 */
function putProgram(text, language) {
  abandonRun();
  clearResult();
  replaceText(text);
  setLanguage(language);
}

/** @param {number} id */
async function openAttempt(id) {
  const { text, language, result } = await call("attempt", { id });
  putProgram(text, language);
  notify(say("opened_attempt"));
  showResult(result, editor.getValue());
  offerCaseOf(result);
}

/** @param {File | undefined} file */
async function openSource(file) {
  if (!file) return;
  const text = await sourceIn(file);
  if (text !== null) putProgram(text, languageOf(file.name));
  notify(say(text === null ? "not_source" : "opened", { name: file.name }));
}

function program() {
  return { problem, text: editor.getValue(), language: field("language").value || undefined };
}

/**
 * @param {State} state
 * @param {string | undefined} id
 */
export async function showJudge(state, id) {
  const chosen = state.problems.find((each) => each.id === (id ?? problem)) ?? state.problems[0];
  const file = { problem: chosen.id };
  await Promise.all([openFile(file, state), readAbout(file, state)]);
  problem = chosen.id;
  localStorage.setItem("problem", problem);
  byId("problem").replaceChildren(...state.problems.map((each) => new Option(each.title, each.id)));
  field("problem").value = problem;
  if (byId("language").childElementCount === 1) {
    byId("language").append(...state.languages.map((name) => new Option(name)));
  }
  setLanguage(null);
  byId("file-name").textContent = say("paste_here");
  byId("file-name").title = "";
  offerBoardsOf(chosen, state.workspace);
  listAttempts(state, problem, openAttempt);
  return { name: problem, title: chosen.title };
}

byId("submit").onclick = async () => {
  const result = await runAndShow({ kind: "judge", ...program() });
  if (result) offerCaseOf(result);
  listAttempts(await call("state"), problem, openAttempt);
};
byId("try").onclick = () => runAndShow({ kind: "try", ...program(), ...editedCase() });
byId("problem").onchange = () => (location.hash = `judge/${field("problem").value}`);
byId("language").onchange = () => setLanguage(field("language").value, true);
editor.on("changes", (_, changes) => {
  if (document.body.dataset.view !== "judge") return;
  const isAnother = editor.getValue().trim() === "" || changes.some(({ origin, from, to }) =>
    origin === "setValue" || (from.line === 0 && to.line > 0 && origin !== "+delete"));
  setLanguage(isAnother && !isLanguageChosen ? null : field("language").value, isLanguageChosen);
});
byId("open-file").onclick = () => byId("file").click();
byId("file").onchange = async () => {
  await openSource(field("file").files?.[0]);
  field("file").value = ""; // So that the same file can be opened again.
};
addEventListener("dragover", (event) => event.preventDefault());
// Ahead of the editor, which would insert the file at the pointer.
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (document.body.dataset.view === "judge") openSource(file);
}, { capture: true });
