// The terminal's program, to compare the page with. CADRE names it if it is not the debug build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const PROGRAM = process.env.CADRE ?? join(import.meta.dirname, "../../target/debug/cadre");
const scratch = mkdtempSync(join(tmpdir(), "cadre-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The fields of a JSON reply that the tests read. The rest are only compared. */
export interface Reply {
  error: string | null;
  game: string;
  seed: number;
  turn: number;
  outcome: string | null;
  pending: object | null;
  legal: string[];
  events: { kind: string; text: string }[];
}

export class Native {
  readonly folder = mkdtempSync(join(scratch, "profile-"));

  static importing(exported: Buffer): Native {
    const native = new Native();
    writeFileSync(join(native.folder, "in.cadre"), exported);
    native.run("import in.cadre");
    return native;
  }

  /** Makes a profile of the very files that are in a browser's storage. */
  static fromStorage(items: Record<string, string>): Native {
    const native = new Native();
    for (const [key, value] of Object.entries(items)) {
      const path = join(native.folder, key.replace("cadre/", ""));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, Buffer.from(value.split(" ")[1] ?? "", "base64"));
    }
    return native;
  }

  run(command: string, input = ""): string {
    const words = ["--data-dir", this.folder, ...command.split(" ").filter(Boolean)];
    return execFileSync(PROGRAM, words, {
      input,
      cwd: this.folder,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
  }

  /** Returns the reply to the last of some orders, which must not be refused. */
  play(command: string, ...orders: string[]): Reply {
    const lines = this.run(`--json ${command}`, orders.map((order) => `${order}\n`).join(""));
    const reply: Reply = JSON.parse(lines.trimEnd().split("\n").at(-1) ?? "");
    assert.equal(reply.error, null, orders.join("; "));
    return reply;
  }

  /** Returns the whole game in hand, with its log. */
  state(): Reply {
    return this.play("", "log");
  }

  export(): Buffer {
    const file = join(mkdtempSync(join(this.folder, "export-")), "out.cadre");
    this.run(`export ${file}`);
    return readFileSync(file);
  }
}
