import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { Player } from "./browser.ts";
import { Native } from "./native.ts";
import { address, inTheMission, MISSION, SAME_MISSION, visit } from "./support.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

test("a tour from the terminal goes on in the browser, and then in the terminal again", () =>
  visit(async (visitor) => {
    const native = new Native();
    native.play("tour --seed 5");
    const player = await Player.arriving(visitor, address(MISSION));
    await player.press("c");
    await player.importProfile({ name: "tour.cadre", buffer: native.export() });
    await player.sees('Imported as profile "imported"');
    await player.reload();
    await player.press("Enter");
    await player.choose("Launch the mission");
    await player.press("2", "c");
    native.play("", "launch", "crouch 2");

    const back = Native.importing(await player.exportProfile());
    assert.deepEqual(back.state(), native.state());
    assert.deepEqual(back.play("", "end"), native.play("", "end"));

    await player.choose('Profile "default"');
    await player.choose("Play it");
    await player.sees("Annihilation");
    await player.sees("Crouching");
  }));

test("a tour that was begun in the browser goes on in the terminal", () =>
  visit(async (visitor) => {
    const player = await Player.arriving(visitor, address(MISSION));
    await player.openMenu();
    await player.choose("Tour");
    await player.choose("Start");
    await player.sees("take this mission");
    await player.press("Enter");
    const native = Native.importing(await player.exportProfile());
    assert.equal(native.play("", "launch", "end").turn, 2);
  }));

/** Changes an export, and then gives it the right checksum again. */
function resealed(exported: Buffer, change: (bytes: Buffer) => void): Buffer {
  const bytes = Buffer.from(exported);
  change(bytes);
  bytes.writeUInt32LE(crc32(bytes.subarray(24), crc32(bytes.subarray(0, 20))), 20);
  return bytes;
}

test("a damaged, oversized, newer or escaping import gets a clear message and changes nothing", () =>
  visit(async (visitor) => {
    const native = new Native();
    native.play(SAME_MISSION, "save abcdefghijklmnopq");
    const good = native.export();
    const huge = join(native.folder, "huge.cadre");
    writeFileSync(huge, "");
    truncateSync(huge, 65 << 20);
    const flipped = Buffer.from(good);
    flipped.writeUInt8(good.readUInt8(999) ^ 1, 999);
    const newer = resealed(good, (bytes) => bytes.writeUInt16LE(99, 6));
    const escaping = resealed(good, (bytes) =>
      bytes.write("../../default/abc", bytes.indexOf("abcdefghijklmnopq")),
    );

    const player = await inTheMission(visitor);
    const stored = await player.stored();
    for (const [file, why] of [
      [{ name: "a.cadre", buffer: flipped }, "its checksum is wrong"],
      [{ name: "a.cadre", buffer: good.subarray(0, 500) }, "it is cut short"],
      [{ name: "a.cadre", buffer: newer }, "a.cadre is from a newer version"],
      [{ name: "a.cadre", buffer: escaping }, "name is not allowed"],
      [huge, "huge.cadre is larger than the limit of 64 MiB"],
      [{ name: `${MARKUP}\x1b[2J`, buffer: Buffer.from(MARKUP) }, `${MARKUP}[2J is not a profile`],
    ] as const) {
      await player.importProfile(file);
      await player.sees(why);
      assert.deepEqual(await player.stored(), stored);
      await player.press("Escape");
    }
    assert.equal(await player.page.locator("img").count(), 0);
  }));

test("a shared link starts the same mission, keeps the one in progress, and leads back to itself", () =>
  visit(async (visitor) => {
    const player = await Player.arriving(visitor, address("seed=11&difficulty=hard&kit=flare,any"));
    const shared = Native.fromStorage(await player.stored()).state();
    await player.openMenu();
    await player.choose("Share mission");
    const link = await player.page.locator("#link").inputValue();

    await visit(async (otherVisitor) => {
      const friend = await inTheMission(otherVisitor);
      await friend.press("c");
      const interrupted = Native.fromStorage(await friend.stored()).state();
      await friend.page.goto(link);
      await friend.sees("The one that you were playing is kept");
      assert.deepEqual(Native.fromStorage(await friend.stored()).state(), shared);
      assert.equal(friend.page.url(), address());

      await friend.press("Enter", "2", "c");
      await friend.page.close();
      const later = await Player.arriving(otherVisitor, link);
      await later.sees("Crouching");
      await later.openMenu();
      await later.choose("Load");
      await later.press("Enter");
      assert.deepEqual(Native.fromStorage(await later.stored()).state(), interrupted);
    });
  }));

test("a link with bad options gets a clear message, changes nothing, and stays text", () =>
  visit(async (visitor) => {
    const player = await inTheMission(visitor);
    const stored = await player.stored();
    for (const [link, why] of [
      ["seed=many", 'seed cannot be "many"'],
      ["type=picnic", "annihilation"],
      ["sede=4", '"sede" is not an option'],
      ["seed=1&seed=2", "it gives seed twice"],
      [`kit=${"a".repeat(2000)}`, "longer than the limit"],
      [`${encodeURIComponent(`${MARKUP}\x1b[2J`)}=1`, `"${MARKUP}[2J" is not an option`],
    ] as const) {
      await player.page.goto("about:blank");
      await player.page.goto(address(link));
      await player.sees("This link cannot be played");
      await player.sees(why);
      assert.deepEqual(await player.stored(), stored);
      assert.equal(await player.page.locator("img").count(), 0);
    }
  }));
