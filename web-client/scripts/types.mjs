// Writes the message types and the table of games from the server's own. With --check, fails if they are stale.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from the server by `npm run types`. Do not edit.";

const {
  "x-games": games,
  "x-lengths": lengths,
  ...schema
} = JSON.parse(execFileSync("../.venv/bin/python", ["-m", "solrace.protocol.schema"]), (_, node) => {
  // The generator knows tuples only in their older spelling, and arrays with a maximum become unions.
  if (node?.prefixItems) return { ...node, items: node.prefixItems };
  if (node?.type === "array") {
    delete node.minItems;
    delete node.maxItems;
  }
  return node;
});
const types = await compile(schema, "Protocol", {
  additionalProperties: false,
  bannerComment: BANNER,
  style: { printWidth: 110 },
});

const rows = (byGame) => Object.entries(byGame).map(([name, row]) => `  "${name}": ${JSON.stringify(row)},`);
const table = [
  BANNER,
  'import type { Rules } from "../net/messages";',
  "",
  "/** A room sends its own rules. These serve records and the home page, which have no room. */",
  "export const GAMES = {",
  ...rows(games),
  "} satisfies Record<string, Rules>;",
  "",
  'export type Length = "sprint" | "full";',
  "",
  "export const LENGTHS = {",
  ...rows(lengths),
  "} satisfies Record<keyof typeof GAMES, Record<Length, { goal: number; minutes: number }>>;\n",
].join("\n");

for (const [file, text] of [
  ["src/net/messages.ts", types],
  ["src/game/games.ts", table],
]) {
  if (!process.argv.includes("--check")) {
    writeFileSync(file, text);
  } else if (readFileSync(file, "utf8") !== text) {
    console.error(`${file} is stale. Run \`npm run types\` in web-client, and commit the result.`);
    process.exit(1);
  }
}
