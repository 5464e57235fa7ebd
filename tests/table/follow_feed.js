// Reads a snapshot and lists of frames as JSON, and writes the scene after each list.
// It uses the browser's own code, so that test_feed.py tests what a screen would really show.
import { readFileSync } from "node:fs";
import { patched } from "../../hearts_lab/widgets/js/reel.js";

const { snapshot, answers } = JSON.parse(readFileSync(0, "utf8"));
let scene = patched({}, snapshot);
const scenes = [];
for (const frames of answers) {
  for (const frame of frames) scene = patched(scene, frame);
  scenes.push(scene);
}
process.stdout.write(JSON.stringify(scenes));
