// Writes the message types from the server's pydantic models. With --check, fails if they are stale.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const TARGET = "src/net/messages.ts";

const schema = JSON.parse(
  execFileSync("../.venv/bin/python", ["-m", "solrace.protocol.schema"]),
  (_, node) => {
    // The generator knows tuples only in their older spelling, and arrays with a maximum become unions.
    if (node?.prefixItems) return { ...node, items: node.prefixItems };
    if (node?.type === "array") {
      delete node.minItems;
      delete node.maxItems;
    }
    return node;
  },
);
const types = await compile(schema, "Protocol", {
  additionalProperties: false,
  bannerComment: "// Generated from the server's models by `npm run types`. Do not edit.",
  style: { printWidth: 110 },
});

if (!process.argv.includes("--check")) {
  writeFileSync(TARGET, types);
} else if (readFileSync(TARGET, "utf8") !== types) {
  console.error(`${TARGET} is stale. Run \`npm run types\` in web-client, and commit the result.`);
  process.exit(1);
}
