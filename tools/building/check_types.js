// Runs tsc --checkJs. It reports on every file that is imported, so the unchecked ones are left out.
import { spawnSync } from "node:child_process";
import { UNCHECKED } from "../javascript_files.js";

const tsc = "node_modules/typescript/bin/tsc";
const options = ["--project", "jsconfig.json", "--checkJs", "--noEmit", "--pretty", "false"];
const run = spawnSync(process.execPath, [tsc, ...options], { encoding: "utf8" });

// Each error starts a line with its file's name, and any further lines are indented.
const errors = (run.stdout + run.stderr).split(/^(?=\S)/m).filter((error) => error.trim());
const ours = errors.filter((error) => !UNCHECKED.some((file) => error.startsWith(`${file}(`)));
process.stdout.write(ours.join(""));
process.exitCode = ours.length > 0 ? 1 : 0;
