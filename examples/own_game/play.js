// Kattis's 2048 in JavaScript: a 4x4 board, then 0 to 3 for left, up, right or down.
/* eslint-env node */
const { readFileSync } = require("node:fs");

/** @param {number[]} row */
function pushLeft(row) {
  const tiles = row.filter((tile) => tile !== 0);
  for (let i = 0; i + 1 < tiles.length; i++) {
    if (tiles[i] === tiles[i + 1]) tiles.splice(i, 2, 2 * tiles[i]);
  }
  return row.map((_, i) => tiles[i] ?? 0);
}

/**
 * @param {number[][]} board
 * @param {number} turns anticlockwise
 * @returns {number[][]}
 */
function turned(board, turns) {
  const once = board.map((_, row) => board.map((line) => line[3 - row]));
  return turns === 0 ? board : turned(once, turns - 1);
}

const numbers = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const given = [0, 4, 8, 12].map((start) => numbers.slice(start, start + 4));
const moved = turned(turned(given, numbers[16]).map(pushLeft), 4 - numbers[16]);
console.log(moved.map((row) => row.join(" ")).join("\n"));
