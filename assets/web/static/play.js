// 2048, played with the learner's move. The server makes and compares each move; we deal tiles.
import { ARROW_KEYS, drawBoard, resized } from "./board.js";
import { byId, notify, say } from "./dom.js";
import { saveNow } from "./draft.js";
import { editor } from "./editor.js";
import { clearResult, showResult } from "./result.js";
import { awaitRun } from "./runs.js";

const SIZE = 4;
const PATIENCE_MS = 300;
const MOST_QUEUED = 8;

/** @type {FileId | null} */
let file = null;
let game = freshGame();

function freshGame() {
  const board = withNewTile(withNewTile(resized([], SIZE)));
  /** @type {string[]} the first is being made */
  const queued = [];
  return { id: crypto.randomUUID(), board, moves: 0, blocked: new Set(), queued };
}

/** @param {Rows} board is changed, and must have a gap */
function withNewTile(board) {
  const gaps = board.flat().flatMap((tile, cell) => (tile ? [] : [cell]));
  const cell = gaps[Math.floor(Math.random() * gaps.length)];
  board[Math.floor(cell / SIZE)][cell % SIZE] = Math.random() < 0.9 ? 2 : 4;
  return board;
}

const isOver = () => game.blocked.size === Object.keys(ARROW_KEYS).length;

/** @param {string} message */
function show(message, direction = "") {
  drawBoard(byId("game-board"), game.board);
  byId("game-state").textContent = say(message, { moves: game.moves, move: game.moves + 1, direction });
}

/**
 * Tells whether it was made, and made correctly. Otherwise the board stays, to go on from.
 * @param {string} direction
 */
async function make(direction) {
  const played = game;
  if (!(await saveNow())) return false;
  const text = editor.getValue();
  const reply = await awaitRun("play", { ...file, game: game.id, board: game.board, direction }, PATIENCE_MS);
  if (!reply || played !== game) return false;
  if (reply.differs) {
    show("game_differs", byId("arrows").querySelector(`[value="${direction}"]`)?.ariaLabel ?? "");
    showResult(reply.result, text);
    return false;
  }
  clearResult();
  if (String(reply.board) === String(game.board)) {
    game.blocked.add(direction);
  } else {
    game.board = withNewTile(reply.board);
    game.blocked.clear();
    game.moves += 1;
  }
  show(isOver() ? "game_over" : "game_agrees");
  return !isOver();
}

/** @param {string} direction */
async function move(direction) {
  const { queued } = game;
  if (isOver() || queued.length === MOST_QUEUED || queued.push(direction) > 1) return;
  try {
    while (queued.length > 0 && (await make(queued[0]))) queued.shift();
  } finally {
    queued.length = 0;
  }
}

function startGame() {
  game = freshGame();
  show("game_ready");
}

/** @param {FileId} playable keeps its game, if it is the last one's file */
export function offerGame(playable) {
  if (JSON.stringify(playable) !== JSON.stringify(file)) startGame();
  file = playable;
}

byId("new-game").onclick = () => {
  notify("");
  clearResult();
  startGame();
  byId("game-board").focus();
};
byId("game").onkeydown = (event) => {
  const arrow = ARROW_KEYS[event.key];
  if (!arrow || event.altKey) return;
  event.preventDefault();
  move(arrow.direction);
};
for (const button of byId("arrows").querySelectorAll("button")) {
  button.onclick = () => move(button.value);
}
