// A board that the reader changes by mouse or by keys.
import { ARROW_KEYS, drawBoard, resized } from "./board.js";
import { byId, field, make, say } from "./dom.js";

const LARGEST_TILE = 1024;

/** @param {number} tile */
const doubled = (tile) => (tile >= LARGEST_TILE ? 0 : Math.max(2, tile * 2));
/** @param {number} tile */
const halved = (tile) => (tile > 2 ? tile / 2 : 0);
const emptied = () => 0;

/** @type {Record<string, ((tile: number) => number) | undefined>} */
const EDITING_KEYS = { "+": doubled, "=": doubled, "-": halved, Delete: emptied, Backspace: emptied };

/** @type {Rows} */
let board = [];
/** The only cell that Tab stops at. */
let cursor = { row: 0, column: 0 };
/** Where the browser keeps a case that the reader has changed. No result replaces that one. */
let ownKey = "";
/** @type {Result | null} */
let failure = null;

function keepOwnCase() {
  localStorage.setItem(ownKey, JSON.stringify(editedCase()));
}

function draw() {
  drawBoard(byId("cells"), board, (text, row, column) => make("button", {
    tabIndex: row === cursor.row && column === cursor.column ? 0 : -1,
    ariaLabel: say("cell", { row: row + 1, column: column + 1, tile: board[row][column] }),
    onclick: ({ shiftKey }) => visit(row, column, shiftKey ? halved : doubled),
  }, text));
}

/**
 * @param {number} row
 * @param {number} column
 * @param {(tile: number) => number} change
 */
function visit(row, column, change = (tile) => tile) {
  if (board[row]?.[column] === undefined) return;
  const before = board[row][column];
  board[row][column] = change(before);
  if (board[row][column] !== before) keepOwnCase();
  cursor = { row, column };
  draw();
  byId("cells").querySelectorAll("button")[row * board.length + column].focus();
}

/**
 * @param {Rows} rows
 * @param {string | null} direction
 */
function setCase(rows, direction = null) {
  board = resized(rows, rows.length);
  cursor = { row: 0, column: 0 };
  field("size").value = String(board.length);
  if (direction) field("direction").value = direction;
  draw();
}

/** @param {Partial<Pick<Result, "input" | "board" | "direction">>} item */
function putUp({ input, board, direction }) {
  if (!byId("case-text").hidden) field("case-text").value = input ?? field("case-text").value;
  else if (board) setCase(board, direction);
}

/** @param {Result} result whose failing case can be changed and tried */
export function offerCaseOf(result) {
  failure = result.input === null ? null : result;
  byId("take-failing").hidden = !failure;
  if (localStorage.getItem(ownKey) === null) putUp(result);
}

/**
 * @param {Problem} problem
 * @param {string} workspace
 */
export function offerBoardsOf({ id, input, smallest, largest, has_direction, board, direction }, workspace) {
  ownKey = JSON.stringify(["case", workspace, id]);
  byId("take-failing").hidden = true;
  byId("case-text").hidden = input === null;
  field("case-text").value = input ?? "";
  const sizes = [...Array(largest + 1).keys()].slice(smallest);
  byId("size").replaceChildren(...sizes.map((size) => new Option(String(size))));
  byId("direction-field").hidden = !has_direction;
  setCase(board, direction);
  putUp(JSON.parse(localStorage.getItem(ownKey) ?? "{}"));
}

export function editedCase() {
  if (!byId("case-text").hidden) return { input: field("case-text").value };
  return byId("direction-field").hidden ? { board } : { board, direction: field("direction").value };
}

/** @param {Rows} rows */
function setOwnBoard(rows) {
  setCase(rows);
  keepOwnCase();
}

byId("size").onchange = () => setOwnBoard(resized(board, Number(field("size").value)));
byId("clear").onclick = () => setOwnBoard(resized([], board.length));
byId("direction").onchange = keepOwnCase;
byId("case-text").oninput = keepOwnCase;
byId("take-failing").onclick = () => {
  localStorage.removeItem(ownKey);
  putUp(failure ?? {});
};
byId("cells").onkeydown = (event) => {
  const arrow = ARROW_KEYS[event.key];
  const change = EDITING_KEYS[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || change)) return;
  event.preventDefault();
  visit(cursor.row + (arrow?.down ?? 0), cursor.column + (arrow?.across ?? 0), change);
};
