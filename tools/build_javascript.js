// Joins each entry in widgets/js with all that it imports, into widgets/static.
// The results are committed, so that installing needs no Node. With --check, nothing is written.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const ENTRIES = ["copybox.js", "page.js", "relay.js", "widget.js"];
const OUTPUT = "hearts_lab/widgets/static";

const { outputFiles } = buildSync({
  entryPoints: ENTRIES.map((name) => `hearts_lab/widgets/js/${name}`),
  outdir: OUTPUT,
  banner: { js: "// Made by `npm run build` from ../js. Don't edit it." },
  bundle: true,
  format: "esm",
  charset: "utf8",
  minifyWhitespace: true,
  write: false,
});

mkdirSync(OUTPUT, { recursive: true });
for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is out of date. Run: npm run build`);
    process.exitCode = 1;
  }
}
