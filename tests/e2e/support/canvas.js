// Reads the 3D arena from a screenshot, knowing nothing of how it is drawn.

/** The walls and their perspective reach about this many cells beyond the floor. */
const WALL_CELLS = 0.4;

/** The canvas alone, without the backdrop behind it, or the buttons and the focus mark that lie on it. */
export function photograph(page) {
  const style = `.camera { visibility: hidden }
    canvas { background: #000; outline: 2px solid #000 !important; outline-offset: 0 !important }`;
  return page.locator("canvas").screenshot({ style });
}

/**
 * Finds the apple and the snake by their colours in the Dark theme, seen from straight above.
 *
 * @returns The edges of each, in cells from the board's top left corner.
 */
export async function findPieces(page, { rows, cols }) {
  const png = [...(await photograph(page))];
  const { arena, apple, snake } = await page.evaluate(findPixels, png);
  const across = (x) => scale(x, arena.left, arena.right, cols);
  const down = (y) => scale(y, arena.top, arena.bottom, rows);
  const inCells = ({ top, bottom, left, right }) => ({
    top: down(top),
    bottom: down(bottom),
    left: across(left),
    right: across(right),
  });
  return { apple: inCells(apple), snake: inCells(snake) };
}

function scale(pixel, first, last, cells) {
  return ((pixel - first) / (last - first)) * (cells + 2 * WALL_CELLS) - WALL_CELLS;
}

/** Runs in the page, which can decode a PNG. */
async function findPixels(png) {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);

  const edgesOf = (matches, except) => {
    const edges = { top: height, bottom: 0, left: width, right: 0 };
    for (let pixel = 0; pixel < width * height; pixel += 1) {
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      const isExcepted =
        except && x >= except.left && x <= except.right && y >= except.top && y <= except.bottom;
      if (isExcepted || !matches(...data.subarray(pixel * 4, pixel * 4 + 3))) continue;
      edges.top = Math.min(edges.top, y);
      edges.bottom = Math.max(edges.bottom, y + 1);
      edges.left = Math.min(edges.left, x);
      edges.right = Math.max(edges.right, x + 1);
    }
    return edges;
  };
  const arena = edgesOf((red, green) => green > red + 25);
  const apple = edgesOf((red, green, blue) => red > green + 60 && green < blue + 20);
  // The apple's leaf is green too.
  const snake = edgesOf((red, green, blue) => green > blue + 55 && green > red + 40, apple);
  return { arena, apple, snake };
}
