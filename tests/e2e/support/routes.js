// Ways across a board, worked out from what a player sees. A cell is [row, column].

const OFFSETS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

export const OPPOSITE = { up: "down", right: "left", down: "up", left: "right" };

export function neighbour([row, col], way) {
  return [row + OFFSETS[way][0], col + OFFSETS[way][1]];
}

/** The fewest moves from the head to an apple, round the body and the blocks. */
export function routeToApple({ head, body, blocks, apples, rows, cols }) {
  const taken = new Set([head, ...body, ...blocks].map(String));
  const goals = new Set(apples.map(String));
  const queue = [{ cell: head, route: [] }];
  for (const { cell, route } of queue) {
    if (goals.has(String(cell))) return route;
    for (const way of Object.keys(OFFSETS)) {
      const next = neighbour(cell, way);
      const isOnBoard = next[0] >= 0 && next[0] < rows && next[1] >= 0 && next[1] < cols;
      if (!isOnBoard || taken.has(String(next))) continue;
      taken.add(String(next));
      queue.push({ cell: next, route: [...route, way] });
    }
  }
  throw new Error("No apple can be reached.");
}

/**
 * The next move of a loop through every cell of a board with an even number of columns: down and
 * up the columns, then home along the top row.
 */
export function nextOnTour({ head: [row, col], rows, cols }) {
  if (row === 0) return col === 0 ? "down" : "left";
  if (col % 2 === 0) return row === rows - 1 ? "right" : "down";
  return row === 1 && col < cols - 1 ? "right" : "up";
}
