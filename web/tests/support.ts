// What the test files share.

import { after, before } from "node:test";
import type { BrowserContext, BrowserContextOptions } from "playwright-core";
import { LAPTOP, openSite, Player, type Site } from "./browser.ts";
import type { Reply } from "./native.ts";

export const MISSION = "seed=7&type=annihilation";
export const SAME_MISSION = "new --seed 7 --type annihilation";

let site: Site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

export function address(link = ""): string {
  return link ? `${site.address}#${link}` : site.address;
}

/** Runs a test with a new visitor, and fails it if the page throws or asks another host for anything. */
export async function visit(
  play: (visitor: BrowserContext) => Promise<void>,
  device: BrowserContextOptions = LAPTOP,
): Promise<void> {
  const visitor = await site.visitor(device);
  const faults: string[] = [];
  visitor.on("weberror", (thrown) => faults.push(String(thrown.error())));
  visitor.on("request", (request) => {
    if (!request.url().replace("blob:", "").startsWith(site.address)) {
      faults.push(`asked for ${request.url()}`);
    }
  });
  visitor.on("console", (line) => {
    if (line.text().includes("Content Security Policy")) {
      faults.push(line.text());
    }
  });
  try {
    await play(visitor);
  } finally {
    await visitor.close();
  }
  if (faults.length > 0) {
    throw new Error(faults.join("\n"));
  }
}

/** Starts the usual mission with no questions before an order, so that each order has known keys. */
export async function inTheMission(visitor: BrowserContext): Promise<Player> {
  const player = await Player.arriving(visitor, address(MISSION));
  await player.openMenu();
  await player.choose("Options");
  await player.choose("Confirmations");
  await player.press("Escape", "Escape");
  await player.sees("turn 1");
  return player;
}

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const STEP_KEYS: Record<string, string> = {
  n: "k",
  s: "j",
  w: "h",
  e: "l",
  ne: "u",
  se: "n",
  sw: "b",
  nw: "y",
};

/** Picks a legal order, mostly a step away from the start, and gives its command and its keys. */
export function anyOrder(reply: Reply, random: () => number): { line: string; keys: string[] } {
  if (reply.pending) {
    return { line: "react attack", keys: ["Enter"] };
  }
  const steps = reply.legal.filter((line) => /^step \d (e|s|se|ne)$/.test(line));
  const line = steps[Math.floor(random() * steps.length)];
  if (line === undefined || random() < 0.2) {
    // Looking about comes between two ends of a turn, which would otherwise pass for a held key.
    return { line: "watch", keys: ["x", "x", "E"] };
  }
  const [, unit = "", way = ""] = line.split(" ");
  return { line, keys: [unit, STEP_KEYS[way] ?? ""] };
}

/** Ends any animation and closes the inventory, which a step into a cabinet opens. */
export async function settle(player: Player): Promise<void> {
  if ((await player.bottomLine()).includes("Space skip")) {
    // The animation may end by itself first, and then a zoom at least does no harm.
    await player.press("-");
  }
  if ((await player.bottomLine()).includes("Esc close")) {
    await player.press("Escape");
  }
}
