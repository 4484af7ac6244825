// The terminal that the game draws on, and the size of its letters.

import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";
import { screen } from "./elements.ts";

const FONT = '"Cadre Mono"';
const LARGEST_FONT = 26;
const SMALLEST_FONT = 5;
/** Letters are made no smaller than this for the sake of a roomy grid. */
const SMALLEST_EASY_FONT = 13;

interface Grid {
  columns: number;
  rows: number;
}

/** From this size, the game draws its map large. */
const ROOMY_GRID: Grid = { columns: 120, rows: 36 };
const SMALLEST_GRID: Grid = { columns: 80, rows: 24 };

export async function openTerminal(): Promise<Terminal> {
  // The terminal measures its font as it opens, so that has to be here first.
  await Promise.allSettled(
    ["", "bold "].map((weight) => document.fonts.load(`${weight}1em ${FONT}`)),
  );
  // Where Chromium imitates a phone, this reports the real screen's pixels, and the picture comes out too
  // large. The renderer does without it in Safari, and needs it only to stay sharp on a coarse screen.
  if (devicePixelRatio >= 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
  const terminal = new Terminal({
    fontFamily: `${FONT}, monospace`,
    scrollback: 0,
    cursorStyle: "underline",
    cursorInactiveStyle: "none",
  });
  terminal.open(screen);
  // Only WebGL draws blocks with no seams, but where software stands in for a graphics card it lags.
  if (hasGraphicsCard()) {
    const renderer = new WebglAddon();
    renderer.onContextLoss(() => renderer.dispose());
    terminal.loadAddon(renderer);
  }
  fitToWindow(terminal);
  return terminal;
}

function hasGraphicsCard(): boolean {
  const graphics = document.createElement("canvas").getContext("webgl2");
  const names = graphics?.getExtension("WEBGL_debug_renderer_info");
  const name = names ? graphics?.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
  return graphics !== null && !/SwiftShader|llvmpipe|Basic Render/.test(name);
}

/** Returns the part of the window that the terminal's cells cover. */
export function cellArea(): DOMRect {
  return (screen.querySelector(".xterm-screen") ?? screen).getBoundingClientRect();
}

/** Picks the largest font that leaves a roomy grid, or on a small screen the least that the game needs. */
export function fitToWindow(terminal: Terminal): void {
  for (let size = largestWorthTrying(); size >= SMALLEST_FONT; size -= 1) {
    const wanted = size > SMALLEST_EASY_FONT && canBeRoomy() ? ROOMY_GRID : SMALLEST_GRID;
    const grid = gridAt(terminal, size);
    if ((grid.columns >= wanted.columns && grid.rows >= wanted.rows) || size === SMALLEST_FONT) {
      terminal.resize(grid.columns, grid.rows);
      return;
    }
  }
}

/** Each try is slow, so this guesses from the shape of a letter, and errs on the large side. */
function fontFor(grid: Grid): number {
  return Math.min(screen.clientWidth / grid.columns / 0.57, screen.clientHeight / grid.rows / 1.13);
}

function canBeRoomy(): boolean {
  return fontFor(ROOMY_GRID) >= SMALLEST_EASY_FONT;
}

function largestWorthTrying(): number {
  const size = Math.floor(fontFor(canBeRoomy() ? ROOMY_GRID : SMALLEST_GRID));
  return Math.max(SMALLEST_FONT, Math.min(size, LARGEST_FONT));
}

function gridAt(terminal: Terminal, fontSize: number): Grid {
  terminal.options.fontSize = fontSize;
  const cells = cellArea();
  return {
    columns: Math.max(1, Math.floor(screen.clientWidth / (cells.width / terminal.cols))),
    rows: Math.max(1, Math.floor(screen.clientHeight / (cells.height / terminal.rows))),
  };
}
