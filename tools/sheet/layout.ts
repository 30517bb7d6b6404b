// Lays pictures out in rows, on pages that can be looked at whole.

export interface Tile {
  picture: HTMLCanvasElement;
  caption: string;
}

export interface Row {
  title: string;
  tiles: Tile[];
}

/** Pixels. A long row wraps, and a page ends before the row that would overfill it. */
const PAGE = { width: 1600, height: 1000 };
const TEXT_HEIGHT = 17;
const GAP = 2;

interface Placed {
  x: number;
  y: number;
  text: string;
  picture?: HTMLCanvasElement;
}

function wrap(tiles: Tile[]): Tile[][] {
  const lines: Tile[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const tile of tiles) {
    if (filled + tile.picture.width > PAGE.width) {
      lines.push([]);
      filled = 0;
    }
    lines[lines.length - 1].push(tile);
    filled += tile.picture.width + GAP;
  }
  return lines;
}

/** From the row's own top. Tiles that share a line stand on one floor. */
function placeRow({ title, tiles }: Row): { placed: Placed[]; height: number } {
  const placed: Placed[] = [{ x: 0, y: 0, text: title }];
  let y = 0;
  for (const line of wrap(tiles)) {
    let x = 0;
    y += TEXT_HEIGHT + Math.max(...line.map(({ picture }) => picture.height));
    for (const { picture, caption } of line) {
      placed.push({ x, y, text: caption, picture });
      x += picture.width + GAP;
    }
  }
  return { placed, height: y + TEXT_HEIGHT + GAP };
}

function paint(placed: Placed[], onWhite: boolean): string {
  const page = document.createElement('canvas');
  page.width = Math.max(PAGE.width / 3, ...placed.map(({ x, picture }) => x + (picture?.width ?? 0)));
  page.height = Math.max(...placed.map(({ y }) => y + TEXT_HEIGHT));
  const context = page.getContext('2d');
  if (!context) throw new Error('The browser has no 2D canvas');
  context.fillStyle = onWhite ? '#fff' : '#111';
  context.fillRect(0, 0, page.width, page.height);
  context.fillStyle = onWhite ? '#777' : '#eee';
  for (const { x, y, text, picture } of placed) {
    if (picture) context.drawImage(picture, x, y - picture.height);
    context.font = `${picture ? '' : 'bold'} 13px sans-serif`;
    context.fillText(text, x + GAP, y + 13);
  }
  return page.toDataURL();
}

/** Returns each page as the address of a PNG. */
export function layOut(rows: Row[], onWhite: boolean): string[] {
  const pages: Placed[][] = [];
  let top = Number.POSITIVE_INFINITY;
  for (const { placed, height } of rows.map(placeRow)) {
    if (top + height > PAGE.height) {
      pages.push([]);
      top = 0;
    }
    pages[pages.length - 1].push(...placed.map((thing) => ({ ...thing, y: thing.y + top })));
    top += height;
  }
  return pages.map((page) => paint(page, onWhite));
}
