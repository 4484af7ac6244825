// Measures the built page in headless Chromium: its size, its loading, and a key's way to the screen.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, LAPTOP, openSite, Player } from "./browser.ts";

const LOADS = 9;
const KEYS = 200;

declare global {
  interface Window {
    latencies?: number[];
    firstFrameAt?: number;
  }
}

function percentile(samples: number[], fraction: number): string {
  const sorted = samples.toSorted((one, other) => one - other);
  return `${sorted[Math.floor((sorted.length - 1) * fraction)]?.toFixed(0)} ms`;
}

// A message that is posted while the terminal draws arrives once the browser has painted that frame.
const PROBE = `{
  const afterPaint = (note) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = note;
    channel.port2.postMessage(null);
  };
  let pressedAt;
  let terminal;
  window.latencies = [];
  addEventListener("keydown", (event) => { pressedAt = event.timeStamp; }, true);
  Object.defineProperty(window, "terminal", {
    get: () => terminal,
    set(opened) {
      terminal = opened;
      let hasNews = false;
      terminal.onWriteParsed(() => { hasNews = terminal.buffer.active.getLine(0).translateToString().includes("turn"); });
      terminal.onRender(() => {
        if (!hasNews) return;
        hasNews = false;
        const since = pressedAt;
        pressedAt = undefined;
        afterPaint(() => {
          window.firstFrameAt ??= performance.now();
          if (since) window.latencies.push(performance.now() - since);
        });
      });
    },
  });
}`;

const sizes = readdirSync(DIST).map((name) => gzipSync(readFileSync(join(DIST, name))).length);
console.log(`Gzipped, in all: ${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB`);

const site = await openSite();
const loads: number[] = [];
for (let count = 0; count < LOADS; count += 1) {
  const visitor = await site.visitor(LAPTOP);
  await visitor.addInitScript(PROBE);
  const player = await Player.arriving(visitor, site.address);
  const firstFrameAt = await player.page.waitForFunction(() => window.firstFrameAt);
  loads.push((await firstFrameAt.jsonValue()) ?? Number.NaN);
  await visitor.close();
}
console.log(
  `A first visit, to the first mission on screen: median ${percentile(loads, 0.5)}, worst ${percentile(loads, 1)}`,
);

const visitor = await site.visitor(LAPTOP);
await visitor.addInitScript(PROBE);
const player = await Player.arriving(visitor, `${site.address}#seed=7&type=annihilation`);
for (let count = 0; count < KEYS; count += 1) {
  // A step and its undoing are each saved, and can be repeated for ever.
  await player.press(count % 2 === 0 ? "l" : "z");
  await player.page.waitForTimeout(200);
}
const latencies = await player.page.evaluate(() => window.latencies ?? []);
console.log(
  `A step, save included, ${latencies.length} times: median ${percentile(latencies, 0.5)}, p99 ${percentile(latencies, 0.99)}`,
);
await site.close();
