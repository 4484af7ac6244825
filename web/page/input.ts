// Keys, clicks, taps, the wheel and swipes, on their way to the game.

import type { Terminal } from "@xterm/xterm";
import type { Game } from "../generated/cadre.js";
import { screen } from "./elements.ts";
import { cellArea } from "./terminal.ts";

/** The wheel scrolls a notch for this many pixels, and a finger for this many. */
const WHEEL_NOTCH = 50;
const SWIPE_NOTCH = 30;

let droppedBefore = 0;

/** Drops what was pressed while the game was busy, and has yet to arrive. */
export function dropTypeahead(): void {
  droppedBefore = performance.now();
}

export function listenToKeys(terminal: Terminal, game: Game): void {
  terminal.onData((text) => game.keys(text));
  terminal.attachCustomKeyEventHandler((event) => {
    if (event.timeStamp < droppedBefore) {
      event.preventDefault();
      return false;
    }
    return isForTheGame(event, game);
  });
}

/** The browser keeps its shortcuts, such as those that reload and zoom, unless the game uses them. */
function isForTheGame(event: KeyboardEvent, game: Game): boolean {
  if (event.metaKey) {
    return false;
  }
  // Windows reports AltGr as Ctrl and Alt together.
  if (event.ctrlKey && !event.altKey) {
    return game.usesKey(`Ctrl-${event.key}`);
  }
  return /^F\d+$/.test(event.key) ? game.usesKey(event.key) : true;
}

export function listenToPointer(terminal: Terminal, game: Game): void {
  let isTouch = false;
  let swipeFrom = { x: 0, y: 0 };
  let hasSwiped = false;
  let wheel = { right: 0, down: 0 };

  screen.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
    swipeFrom = { x: event.clientX, y: event.clientY };
    hasSwiped = false;
  });
  // The terminal would otherwise lose the keyboard at each click.
  screen.addEventListener("mousedown", (event) => event.preventDefault());
  screen.addEventListener("pointermove", (event) => {
    const right = swipeFrom.x - event.clientX;
    const down = swipeFrom.y - event.clientY;
    if (
      event.pointerType === "touch" &&
      event.isPrimary &&
      Math.hypot(right, down) >= SWIPE_NOTCH
    ) {
      swipeFrom = { x: event.clientX, y: event.clientY };
      hasSwiped = true;
      game.scroll(right, down);
    }
  });
  screen.addEventListener("click", (event) => {
    terminal.focus();
    if (!hasSwiped && event.timeStamp >= droppedBefore) {
      const cells = cellArea();
      const column = cellAt((event.clientX - cells.left) / cells.width, terminal.cols);
      const row = cellAt((event.clientY - cells.top) / cells.height, terminal.rows);
      game.click(column, row, isTouch);
    }
  });
  screen.addEventListener(
    "wheel",
    (event) => {
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_NOTCH;
      wheel = {
        right: wheel.right + event.deltaX * pixels,
        down: wheel.down + event.deltaY * pixels,
      };
      if (Math.hypot(wheel.right, wheel.down) >= WHEEL_NOTCH) {
        game.scroll(wheel.right, wheel.down);
        wheel = { right: 0, down: 0 };
      }
    },
    { passive: true },
  );
}

/** A tap in the margin counts as one on the nearest cell, which makes the bottom line easier to hit. */
function cellAt(fraction: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(fraction * count)));
}
