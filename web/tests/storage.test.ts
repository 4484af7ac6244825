import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Player } from "./browser.ts";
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

test("after a reload at any of 50 random moments, the game is at the same move", () =>
  visit(async (visitor) => {
    const player = await inTheMission(visitor);
    const native = new Native();
    const random = seededRandom(2);
    let reply = native.play(SAME_MISSION);
    for (let reloads = 0; reloads < 50; reloads += 1) {
      const { line, keys } = anyOrder(reply, random);
      reply = native.play("", line);
      assert.equal(reply.outcome, null);
      await player.press(...keys);
      // Half of the reloads come at once, and the rest during or after the animation.
      await player.page.waitForTimeout(random() < 0.5 ? 0 : random() * 400);
      await player.reload();
      await player.sees(`turn ${reply.turn} `);
      assert.deepEqual(Native.fromStorage(await player.stored()).state(), native.state());
    }
  }));

test("a second tab takes over, and the first says so and writes no more until it takes the game back", () =>
  visit(async (visitor) => {
    const first = await inTheMission(visitor);
    await first.press("c");
    const second = await Player.arriving(visitor, address());
    await second.sees("Crouching");
    assert.match(await first.dialog(), /opened in another tab. Every move was saved/);
    const stored = await second.stored();
    await first.page.evaluate(() => window.terminal?.input("2c"));
    assert.deepEqual(await second.stored(), stored);

    await second.press("E");
    await first.page.getByRole("button", { name: "Play here" }).click();
    await first.sees("turn 2");
    assert.match(await second.dialog(), /opened in another tab/);
    const native = new Native();
    native.play(SAME_MISSION, "crouch 1", "watch");
    assert.deepEqual(Native.fromStorage(await first.stored()).state(), native.state());
  }));

function fillStorage(player: Player): Promise<void> {
  return player.page.evaluate(() => {
    for (let length = 1 << 22, count = 0; length >= 1; count += 1) {
      try {
        localStorage.setItem(`other ${count}`, "x".repeat(length));
      } catch {
        length >>= 1;
      }
    }
  });
}

test("full storage is announced, loses nothing that was stored, and is caught up when there is room", () =>
  visit(async (visitor) => {
    const player = await inTheMission(visitor);
    const native = new Native();
    native.play(SAME_MISSION, "crouch 1");
    await player.press("c");
    const whenFilled = native.state();
    await fillStorage(player);
    for (let turn = 2; turn <= 4; turn += 1) {
      await player.press("x", "x", "E");
      await settle(player);
      native.play("", "watch");
    }
    await player.sees("NOT SAVING: the browser's storage is full");
    await player.sees("turn 4");
    const kept = Native.fromStorage(await player.stored()).state();
    assert.deepEqual(kept.events.slice(0, whenFilled.events.length), whenFilled.events);
    assert.deepEqual(Native.importing(await player.exportProfile()).state(), native.state());

    await player.page.evaluate(() => localStorage.removeItem("other 0"));
    await player.page.waitForTimeout(1100);
    await player.press("ArrowDown");
    assert.doesNotMatch(await player.screen(), /NOT SAVING/);
    await player.reload();
    await player.sees("turn 4");
    assert.deepEqual(Native.fromStorage(await player.stored()).state(), native.state());
  }));

test("refused storage is announced, the game plays on and exports, and what was stored is untouched", () =>
  visit(async (visitor) => {
    const earlier = await inTheMission(visitor);
    const stored = await earlier.stored();
    const refused = new Player(await visitor.newPage());
    await refused.page.addInitScript(`Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied.", "SecurityError"); }
    })`);
    await refused.page.goto(address(MISSION));
    await refused.sees("NOT SAVING: the browser refuses storage");
    await refused.press("c", "Q");
    assert.match(await refused.dialog(), /last only as long as this tab/);
    await refused.press("Enter");
    await refused.sees("Crouching");
    const native = new Native();
    native.play(SAME_MISSION, "crouch 1");
    assert.deepEqual(Native.importing(await refused.exportProfile()).state(), native.state());
    assert.deepEqual(await earlier.stored(), stored);
  }));

test("a tab with unsaved moves asks before it closes, and hands them over if another tab opens", () =>
  visit(async (visitor) => {
    const first = await inTheMission(visitor);
    await fillStorage(first);
    await first.press("c", "E");
    await first.sees("NOT SAVING");
    const question = first.page.waitForEvent("dialog");
    await first.page.close({ runBeforeUnload: true });
    await (await question).dismiss();

    const download = first.page.waitForEvent("download");
    await Player.arriving(visitor, address());
    assert.match(await first.dialog(), /without the moves that could not be saved here/);
    const native = new Native();
    native.play(SAME_MISSION, "crouch 1", "watch");
    const rescued = Native.importing(await readFile(await (await download).path()));
    assert.deepEqual(rescued.state(), native.state());
  }));
