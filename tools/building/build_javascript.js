// Joins each entry with all that it imports: those in widgets/js into widgets/static, and the Lab
// extension into launch/extension/built.
// The results are committed, so that installing needs no Node. With --check, nothing is written.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const WIDGETS = ["loader.js", "page.js", "widgets.js"];

/** @type {import("esbuild").BuildOptions[]} */
const BUILDS = [
  {
    entryPoints: WIDGETS.map((name) => `hearts_lab/widgets/js/${name}`),
    outdir: "hearts_lab/widgets/static",
    format: "esm",
  },
  {
    entryPoints: ["hearts_lab/launch/extension/js/extension.js"],
    outdir: "hearts_lab/launch/extension/built",
    format: "iife",
    loader: { ".css": "text" },
  },
];

const outputFiles = BUILDS.flatMap(
  (build) =>
    buildSync({
      ...build,
      banner: { js: "// Made by `npm run build` from ../js. Don't edit it." },
      bundle: true,
      charset: "utf8",
      minifyWhitespace: true,
      write: false,
    }).outputFiles,
);

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is out of date. Run: npm run build`);
    process.exitCode = 1;
  }
}
