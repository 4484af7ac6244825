// Joins the game, which is compiled from Rust, to a terminal on the page.

import type { Terminal } from "@xterm/xterm";
import loadGame, { Game, type Host } from "../generated/cadre.js";
import compiledGame from "../generated/cadre_bg.wasm";
import { showDialog } from "./dialog.ts";
import { fileChooser, loading } from "./elements.ts";
import { dropTypeahead, listenToKeys, listenToPointer } from "./input.ts";
import { fitToWindow, openTerminal } from "./terminal.ts";

/** A download has long been handed to the browser after this many milliseconds. */
const DOWNLOAD_TIME = 60_000;

function linkOptions(): string {
  return location.hash.slice(1);
}

function play(terminal: Terminal): void {
  let timer: number | undefined;

  const open = () => {
    terminal.focus();
    game.open(linkOptions());
  };
  const host: Host = {
    write: (bytes) => terminal.write(bytes),
    wakeAfter(milliseconds) {
      window.clearTimeout(timer);
      if (milliseconds !== undefined) {
        timer = window.setTimeout(() => game.wake(), milliseconds);
      }
    },
    dropTypeahead,
    setTyping: (isTyping) => showKeyboard(terminal, isTyping),
    download,
    chooseFile: () => fileChooser.click(),
    showLink: (options) => showLink(options, () => terminal.focus()),
    forgetLink: () => history.replaceState(null, "", location.pathname + location.search),
    stop: (why) => showDialog({ text: why, button: "Play here", onClose: open }),
  };
  const game = new Game(
    host,
    terminal.cols,
    terminal.rows,
    matchMedia("(pointer: coarse)").matches,
  );

  listenToKeys(terminal, game);
  listenToPointer(terminal, game);
  addEventListener("resize", () => fitToWindow(terminal));
  terminal.onResize(({ cols, rows }) => game.resize(cols, rows));
  addEventListener("hashchange", () => game.followLink(linkOptions()));
  addEventListener("storage", () => game.checkForTakeover());
  addEventListener("beforeunload", (event) => {
    if (game.hasUnsavedMoves()) {
      event.preventDefault();
    }
  });
  fileChooser.addEventListener("change", async () => {
    const file = fileChooser.files?.[0];
    // Choosing the same file again would otherwise be no change.
    fileChooser.value = "";
    if (file && game.admitsImport(file.name, file.size)) {
      game.importProfile(file.name, new Uint8Array(await file.arrayBuffer()));
    }
  });
  // Some browsers ask the player about this, so it waits until they have begun to play.
  for (const kind of ["keydown", "click"]) {
    addEventListener(kind, () => navigator.storage?.persist?.().catch(() => false), {
      once: true,
      capture: true,
    });
  }
  showKeyboard(terminal, false);
  open();
}

/** A touch screen's keyboard covers half the game, so it comes up only for typing a name or a search. */
function showKeyboard(terminal: Terminal, isWanted: boolean): void {
  const mode = isWanted ? "text" : "none";
  if (terminal.textarea && terminal.textarea.inputMode !== mode) {
    terminal.textarea.inputMode = mode;
    terminal.blur();
    terminal.focus();
  }
}

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes]));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_TIME);
}

function showLink(options: string, onClose: () => void): void {
  const link = new URL(`#${options}`, location.href).href;
  const text = "Send this link to a friend. It starts the same mission.";
  // Only a secure page may use the clipboard. On any other, the link has to be copied by hand.
  const button = isSecureContext ? "Copy the link" : "Back to the game";
  const onPress = () =>
    navigator.clipboard?.writeText(link).catch(() => showLink(options, onClose));
  showDialog({ text, link, button, onPress, onClose });
}

function showFailure(why: unknown): void {
  const text = `Cadre has stopped: ${why instanceof Error ? why.message : why}`;
  showDialog({ text, button: "Reload", onClose: () => location.reload() });
}

try {
  const [terminal] = await Promise.all([
    openTerminal(),
    loadGame({ module_or_path: compiledGame }),
  ]);
  // The tests and the benchmark read the screen through this.
  Object.assign(window, { terminal });
  addEventListener("error", (event) => showFailure(event.error ?? event.message), { once: true });
  addEventListener("unhandledrejection", (event) => showFailure(event.reason), { once: true });
  play(terminal);
} catch (error) {
  showFailure(error);
}
loading.remove();
