// The code editor, and the marks that a result leaves in it.
/* global CodeMirror */
import { byId, make } from "./dom.js";

const LANGUAGES = [
  { name: "C++", mode: "text/x-c++src", ending: /\.(cpp|cc|cxx|c\+\+)$/i },
  { name: "C", mode: "text/x-csrc", ending: /\.c$/i },
  { name: "Java", mode: "text/x-java", ending: /\.java$/i },
  { name: "Python", mode: "text/x-python", ending: /\.py$/i },
];

/** @type {CodeMirror.Editor} */
export const editor = CodeMirror(byId("editor"), {
  lineNumbers: true,
  indentUnit: 4,
  matchBrackets: true,
  readOnly: true, // Until a file is open, there is nowhere to save to.
  screenReaderLabel: byId("editor").dataset.label,
  extraKeys: { Tab: indent, "Shift-Tab": "indentLess", Esc: () => editor.addKeyMap(TAB_LEAVES) },
});

/** @type {CodeMirror.KeyMap} */
const TAB_LEAVES = { Tab: false, "Shift-Tab": false };

/** @type {CodeMirror.LineWidget[]} */
let notes = [];

let composes = false;

/** Whether an input method is in the middle of a syllable. */
export const isComposing = () => composes;

function indent() {
  const insertion = editor.getOption("indentWithTabs") ? "insertTab" : "insertSoftTab";
  editor.execCommand(editor.somethingSelected() ? "indentMore" : insertion);
}

// Python refuses a mixture, so new lines are indented as most are.
function followIndentation() {
  const count = (/** @type {RegExp} */ start) => editor.getValue().match(start)?.length ?? 0;
  const usesTabs = count(/^\t/gm) > count(/^ {2}/gm);
  if (usesTabs !== editor.getOption("indentWithTabs")) editor.setOption("indentWithTabs", usesTabs);
}

/** @param {string} fileName */
export const languageOf = (fileName) => LANGUAGES.find(({ ending }) => ending.test(fileName))?.name;

/** @param {string | undefined} language is guessed if there is none, since only colours depend on it */
export function colourAs(language) {
  const guess = /;\s*$/m.test(editor.getValue()) ? "C++" : "Python";
  const mode = LANGUAGES.find(({ name }) => name === (language || guess))?.mode;
  if (mode !== editor.getOption("mode")) editor.setOption("mode", mode);
}

/** @param {string} text of another file, which Undo must not mix with the last one */
export function startText(text) {
  editor.swapDoc(CodeMirror.Doc(text, editor.getOption("mode")));
  editor.setOption("readOnly", false);
  followIndentation();
}

/** @param {string} text takes the place of what is there, as one step of Undo */
export function replaceText(text) {
  if (text === editor.getValue()) return;
  const cursor = editor.getCursor();
  const { left, top } = editor.getScrollInfo();
  editor.setValue(text);
  editor.setCursor(cursor);
  editor.scrollTo(left, top);
}

/**
 * @param {string} style
 * @param {number[]} lines count from 1; the first is scrolled to
 */
export function markLines(style, lines) {
  const present = lines.filter((line) => line >= 1 && line <= editor.lineCount());
  editor.operation(() => {
    editor.eachLine((line) => void editor.removeLineClass(line, "wrap", style));
    for (const line of present) editor.addLineClass(line - 1, "wrap", style);
  });
  if (present.length === 0) return;
  // The editor's own scrollIntoView would move the page too, away from the stepper on a phone.
  const middle = editor.getScrollInfo().clientHeight / 2;
  editor.scrollTo(null, editor.heightAtLine(present[0] - 1, "local") - middle);
}

/** @param {Lead[]} leads */
export function markLeads(leads) {
  for (const note of notes) note.clear();
  notes = leads
    .filter(({ line, note }) => note && editor.getLineHandle(line - 1))
    .map(({ line, note }) => editor.addLineWidget(line - 1, make("p", { className: "lead" }, note)));
  markLines("located-line", leads.map(({ line }) => line));
}

editor.on("changes", followIndentation);
byId("editor").addEventListener("compositionstart", () => (composes = true));
byId("editor").addEventListener("compositionend", () => (composes = false));
editor.on("blur", () => editor.removeKeyMap(TAB_LEAVES));
editor.on("inputRead", () => editor.removeKeyMap(TAB_LEAVES));
new ResizeObserver(() => editor.refresh()).observe(byId("editor"));
byId("undo").onclick = () => editor.undo();
byId("to-editor").onclick = () => editor.focus();
