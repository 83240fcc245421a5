// 2048, played with the learner's move. The server makes and compares each move; we deal tiles.
import { call } from "./api.js";
import { ARROW_KEYS, drawBoard, resized } from "./board.js";
import { byId, notify, say } from "./dom.js";
import { saveNow } from "./draft.js";
import { clearResult, showResult } from "./result.js";

const SIZE = 4;
const PATIENCE_MS = 300;

/** @type {FileId | null} */
let file = null;
let game = freshGame();

function freshGame() {
  const board = withNewTile(withNewTile(resized([], SIZE)));
  return { board, moves: 0, blocked: new Set(), takesMoves: true };
}

/** @param {Rows} board is changed, and must have a gap */
function withNewTile(board) {
  const gaps = board.flat().flatMap((tile, cell) => (tile ? [] : [cell]));
  const cell = gaps[Math.floor(Math.random() * gaps.length)];
  board[Math.floor(cell / SIZE)][cell % SIZE] = Math.random() < 0.9 ? 2 : 4;
  return board;
}

/** @param {string} message */
function show(message) {
  drawBoard(byId("game-board"), game.board);
  byId("game-state").textContent = say(message, { moves: game.moves, move: game.moves + 1 });
}

/**
 * @param {string} direction
 * @param {Replies["play"]} reply
 */
function advance(direction, reply) {
  if (reply.differs) {
    game.takesMoves = false;
    show("game_differs");
    showResult(reply.result);
    notify(byId("game-state").innerText); // The result may have pushed the game out of sight.
    return;
  }
  if (String(reply.board) === String(game.board)) {
    game.blocked.add(direction);
  } else {
    game.board = withNewTile(reply.board);
    game.blocked.clear();
    game.moves += 1;
  }
  game.takesMoves = game.blocked.size < Object.keys(ARROW_KEYS).length;
  show(game.takesMoves ? "game_agrees" : "game_over");
}

/** @param {string} direction */
async function move(direction) {
  const played = game;
  if (!played.takesMoves) return;
  played.takesMoves = false;
  const slow = setTimeout(() => played === game && show("game_building"), PATIENCE_MS);
  let reply;
  try {
    reply = (await saveNow()) && (await call("play", { ...file, board: played.board, direction }));
  } finally {
    clearTimeout(slow);
    played.takesMoves = true;
  }
  if (reply && played === game) advance(direction, reply);
}

/** @param {FileId | null} playable */
export function offerGame(playable) {
  file = playable;
  byId("play").hidden = !file;
  game = freshGame();
  show("game_ready");
}

byId("new-game").onclick = () => {
  notify("");
  clearResult();
  offerGame(file);
  byId("game-board").focus();
};
byId("play").ontoggle = () => byId("game-board").focus();
byId("play").onkeydown = (event) => {
  const arrow = ARROW_KEYS[event.key];
  if (!arrow || event.altKey || !byId("play").hasAttribute("open")) return;
  event.preventDefault();
  move(arrow.direction);
};
for (const button of byId("arrows").querySelectorAll("button")) {
  button.onclick = () => move(button.value);
}
