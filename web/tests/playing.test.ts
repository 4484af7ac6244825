import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContext } from "playwright-core";
import { PHONE, Player, TABLET } from "./browser.ts";
import { Native } from "./native.ts";
import {
  address,
  anyOrder,
  inTheMission,
  MISSION,
  SAME_MISSION,
  seededRandom,
  settle,
  visit,
} from "./support.ts";

const MOST_INSTRUCTIONS = 400;

/** Arrives with no link. The first mission is random, so the browser's randomness is seeded. */
async function newcomer(visitor: BrowserContext): Promise<Player> {
  await visitor.addInitScript(`{
    let state = 3;
    crypto.getRandomValues = (bytes) => {
      bytes.forEach((_, index) => { bytes[index] = (state = (state * 48271) % 2147483647) >> 8; });
      return bytes;
    };
  }`);
  return Player.arriving(visitor, address());
}

/** Returns what the coach says, which starts at the left edge and may have another pane beside it. */
function instruction(rows: string[]): string {
  const heading = rows.findIndex((row) => /\bLog ─/.test(row));
  const left = rows[heading]?.indexOf("Log ─") ?? 0;
  const rule = /Log ─+( .*? ─)?/.exec(rows[heading] ?? "")?.[0] ?? "";
  const hasANote = /press|coach/.test(rule);
  const right = left + (hasANote ? rule : (/Log ─+/.exec(rule)?.[0] ?? "")).length;
  const log = rows.slice(heading, -1).map((row) => row.slice(left, right).trim());
  return log.join(" ").split("Coach:")[1] ?? "";
}

const KEY_NAMES: Record<string, string> = {
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
};

test("a newcomer plays the first mission to its debriefing by keyboard", () =>
  visit(async (visitor) => {
    const player = await newcomer(visitor);
    await player.sees("1►");
    await player.press("Tab");
    await player.sees("2►");
    await player.press("Shift+Tab", "Escape");
    await player.sees("C A D R E");
    assert.doesNotMatch(await player.screen(), /Club/);
    await player.press("Escape");
    await player.sees("1►");

    for (let count = 0; !(await player.screen()).includes("Debriefing"); count += 1) {
      const rows = await player.rows();
      assert.ok(count < MOST_INSTRUCTIONS, rows.join("\n"));
      const bottomLine = rows.at(-1) ?? "";
      const keys = /Press (\[.*?\])\./.exec(instruction(rows))?.[1] ?? "";
      if (bottomLine.includes("Space skip")) {
        await player.press("-");
      } else if (bottomLine.includes("Enter ")) {
        await player.press("Enter");
      } else {
        const [, name = "e"] = /\[(?:Shift\+)?(.+?)\]/.exec(keys) ?? [];
        const then = /then \[(s)\]/.exec(keys)?.slice(1) ?? [];
        await player.press(...(name === "e" ? ["x", "x"] : []), KEY_NAMES[name] ?? name, ...then);
      }
    }
    assert.equal(Native.importing(await player.exportProfile()).state().outcome, "won");
  }));

const WAYS: Record<string, [number, number]> = {
  north: [0, -1],
  south: [0, 1],
  west: [-1, 0],
  east: [1, 0],
};

/** Taps the square beside the selected trooper, on whom the cursor rests, and then the cursor. */
async function tapTwiceBeside(
  player: Player,
  way: string,
  square: [number, number],
): Promise<void> {
  const cursor = () =>
    player.page.evaluate(() => {
      const buffer = window.terminal?.buffer.active;
      return { column: buffer?.cursorX ?? 0, row: buffer?.cursorY ?? 0 };
    });
  let { column, row } = await cursor();
  for (const part of way.split("-")) {
    const [east, south] = WAYS[part] ?? [0, 0];
    column += east * square[0];
    row += south * square[1];
  }
  const before = await player.screen();
  const { x, y } = await player.middleOf(column, row);
  await player.page.touchscreen.tap(x, y);
  await player.sees("Enter go");
  assert.equal(
    /\d+ steps? left/.exec(await player.screen())?.[0],
    /\d+ steps? left/.exec(before)?.[0],
  );
  const previewed = await cursor();
  const again = await player.middleOf(previewed.column, previewed.row);
  await player.page.touchscreen.tap(again.x, again.y);
}

for (const [name, device, square] of [
  ["tablet", TABLET, [6, 3]],
  ["phone held sideways", PHONE, [4, 2]],
] as const) {
  test(`a newcomer plays the first mission to its debriefing by touch alone, on a ${name}`, () =>
    visit(async (visitor) => {
      const player = await newcomer(visitor);
      let squaresTapped = 0;
      for (let count = 0; !(await player.screen()).includes("Debriefing"); count += 1) {
        const rows = await player.rows();
        assert.ok(count < MOST_INSTRUCTIONS, rows.join("\n"));
        const bottomLine = rows.at(-1) ?? "";
        const way = /Tap the square to the (\S+) twice/.exec(instruction(rows))?.[1];
        const key = /tap \[(?:Shift\+)?(.+?)\]/.exec(instruction(rows))?.[1];
        if (bottomLine.includes("Space skip")) {
          await player.page.waitForTimeout(300);
        } else if (bottomLine.includes("Enter ")) {
          await player.tap("Enter ");
        } else if (way) {
          await tapTwiceBeside(player, way, [...square]);
          squaresTapped += 1;
        } else {
          await player.tap(key ? ` ${key} ` : "e end turn");
          if (key === "G" && instruction(rows).includes("then [s]")) {
            await player.tap("s all");
          }
        }
      }
      assert.ok(squaresTapped > 0);
      assert.equal(Native.fromStorage(await player.stored()).state().outcome, "won");
    }, device));
}

test("the same seed and orders give the same game as the terminal's program", () =>
  visit(async (visitor) => {
    const player = await inTheMission(visitor);
    const native = new Native();
    const random = seededRandom(1);
    let reply = native.play(SAME_MISSION);
    while (reply.outcome === null && reply.turn < 30) {
      const { line, keys } = anyOrder(reply, random);
      reply = native.play("", line);
      await player.press(...keys);
      await settle(player);
    }
    const expected = native.state();
    assert.ok(expected.events.filter((event) => / (hits|misses) /.test(event.text)).length > 5);
    assert.deepEqual(Native.fromStorage(await player.stored()).state(), expected);
  }));

test("the computer plays an Arena match just as it does in the terminal", () =>
  visit(async (visitor) => {
    const native = new Native();
    let reply = native.play("arena --seed 3");
    const player = await Player.arriving(visitor, address(MISSION));
    await player.importProfile({ name: "match.cadre", buffer: native.export() });
    await player.sees("Imported as");
    while (reply.outcome === null) {
      reply = native.play("", "advance");
      await player.press("A");
      await settle(player);
    }
    await player.press("Escape");
    assert.deepEqual(Native.importing(await player.exportProfile()).state(), native.state());
  }));

test("the wheel scrolls a list and moves no trooper, and the page follows the window", () =>
  visit(async (visitor) => {
    const player = await Player.arriving(visitor, address(MISSION));
    const { x, y } = await player.find("a actions");
    await player.page.mouse.move(300, 300);
    const stored = await player.stored();
    await player.page.mouse.wheel(0, 100);
    await player.page.mouse.wheel(0, -100);
    await player.page.mouse.click(x, y);
    await player.sees("Enter confirm");
    const chosen = async () => /► .{14}/.exec(await player.screen())?.[0];
    const first = await chosen();
    await player.page.mouse.wheel(0, 100);
    await player.page.waitForTimeout(200);
    assert.notEqual(await chosen(), first);
    await player.press("Escape");
    assert.deepEqual(await player.stored(), stored);

    await player.page.setViewportSize({ width: 700, height: 400 });
    await player.page.waitForFunction(() => (window.terminal?.rows ?? 0) < 30);
    await player.sees("e end turn");
    const cells = await player.page.locator(".xterm-screen").boundingBox();
    assert.ok(cells && cells.width <= 700 && cells.height <= 400 && cells.width > 680);
  }));
