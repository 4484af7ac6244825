// Chromium, the built page on loopback, and a player who uses it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Terminal } from "@xterm/xterm";
import { context } from "esbuild";
import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";

declare global {
  interface Window {
    terminal?: Terminal;
  }
}

export const DIST = join(import.meta.dirname, "../dist");
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TABLET = { viewport: { width: 1080, height: 810 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

const PATIENCE = 20_000;

export interface Site {
  address: string;
  /** Opens a browser profile that has never seen the page. */
  visitor(device: BrowserContextOptions): Promise<BrowserContext>;
  close(): Promise<void>;
}

/** Serves the page as `npm run serve` does, on a free port. */
export async function openSite(): Promise<Site> {
  const server = await context({});
  const { port } = await server.serve({ servedir: DIST, host: "127.0.0.1", port: 0 });
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  return {
    address: `http://127.0.0.1:${port}/`,
    visitor: (device) => browser.newContext(device),
    async close() {
      await browser.close();
      await server.dispose();
    },
  };
}

export class Player {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE);
  }

  static async arriving(visitor: BrowserContext, address: string): Promise<Player> {
    const player = new Player(await visitor.newPage());
    await player.page.goto(address);
    await player.waitForTheGame();
    return player;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.waitForTheGame();
  }

  async waitForTheGame(): Promise<void> {
    await this.page.locator("#loading").waitFor({ state: "detached" });
  }

  /** Returns the rows of the screen, once the terminal has taken in all that it has been sent. */
  rows(): Promise<string[]> {
    return this.page.evaluate(async () => {
      const terminal = window.terminal;
      if (!terminal) {
        return [];
      }
      await new Promise<void>((resolve) => terminal.write("", resolve));
      return Array.from(
        { length: terminal.rows },
        (_, row) => terminal.buffer.active.getLine(row)?.translateToString() ?? "",
      );
    });
  }

  async screen(): Promise<string> {
    return (await this.rows()).join("\n");
  }

  async bottomLine(): Promise<string> {
    return (await this.rows()).at(-1) ?? "";
  }

  /** Returns the words in any window, and then all those on screen, with no line breaks between them. */
  async words(): Promise<string> {
    const rows = await this.rows();
    const inWindows = rows.map((row) => /│(.*)│/.exec(row)?.[1] ?? "");
    return [...inWindows, ...rows].join(" ").replace(/\s+/g, " ");
  }

  async sees(text: string): Promise<void> {
    const deadline = Date.now() + PATIENCE;
    while (!(await this.words()).includes(text)) {
      assert.ok(Date.now() < deadline, `no "${text}" in\n${await this.screen()}`);
      await this.page.waitForTimeout(20);
    }
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Moves down a menu to the entry that starts with this text, and confirms it. */
  async choose(entry: string): Promise<void> {
    for (let presses = 0; !(await this.screen()).includes(`► ${entry}`); presses += 1) {
      assert.ok(presses < 40, `no "${entry}" in\n${await this.screen()}`);
      await this.press("ArrowDown");
    }
    await this.press("Enter");
  }

  async openMenu(): Promise<void> {
    for (let presses = 0; !(await this.screen()).includes("C A D R E"); presses += 1) {
      assert.ok(presses < 6, `no menu in\n${await this.screen()}`);
      await this.press("Escape");
    }
  }

  /** Finds the last place on screen that shows some text. */
  async find(text: string): Promise<{ x: number; y: number }> {
    const rows = await this.rows();
    const row = rows.findLastIndex((line) => line.includes(text));
    assert.ok(row >= 0, `no "${text}" in\n${rows.join("\n")}`);
    return this.middleOf(rows[row]?.indexOf(text) ?? 0, row);
  }

  async middleOf(column: number, row: number): Promise<{ x: number; y: number }> {
    const rows = await this.rows();
    const cells = await this.page.locator(".xterm-screen").boundingBox();
    assert.ok(cells && rows[0]);
    return {
      x: cells.x + ((column + 0.5) * cells.width) / rows[0].length,
      y: cells.y + ((row + 0.5) * cells.height) / rows.length,
    };
  }

  async tap(text: string): Promise<void> {
    const { x, y } = await this.find(text);
    await this.page.touchscreen.tap(x, y);
  }

  async exportProfile(): Promise<Buffer> {
    await this.openMenu();
    await this.choose("Export, import");
    const download = this.page.waitForEvent("download");
    await this.choose("Export to a file");
    return readFile(await (await download).path());
  }

  /** Takes the path of a file, or the name and bytes of one. */
  async importProfile(file: string | { name: string; buffer: Buffer }): Promise<void> {
    await this.openMenu();
    await this.choose("Export, import");
    const chooser = this.page.waitForEvent("filechooser");
    await this.choose("Import from a file");
    const chosen =
      typeof file === "string" ? file : { ...file, mimeType: "application/octet-stream" };
    await (await chooser).setFiles(chosen);
  }

  /** Returns the game's files in the browser's storage. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("cadre/"))),
    );
  }

  dialog(): Promise<string> {
    return this.page.locator("dialog[open] #message").innerText();
  }
}
