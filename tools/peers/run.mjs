// Runs the scenes on their sides, and prints the figures as Markdown. `tools/bench --peers` builds the sides first.
// The sides take turns at each scene, so that the figures in a ratio are measured close together.
// Its arguments choose scenes, sides and sizes. With `--sides` it only prints the sides that those need.
import fs from "node:fs";
import path from "node:path";

import { root } from "../../tests/browser/support.mjs";
import { adapter, buildSeconds, floor } from "./native.mjs";
import { report, summary } from "./report.mjs";
import { closeSite, COUNTS, SIDES } from "./sides.mjs";

const SIZES = { usual: 1, tenfold: 10 };
/** The whole run ends within this. One turn may take so many times an even share of what is left of it. */
const TOTAL_MS = 19.5 * 60e3;
const SHARES = 6;

const words = process.argv.slice(2).filter((word) => word !== "--sides");
const engines = [...new Set(SIDES.map((side) => side.engine))];
const choices = [Object.keys(COUNTS), engines, Object.keys(SIZES)];
const stranger = words.find((word) => !choices.flat().includes(word));
if (stranger) {
  console.error(`error: "${stranger}" is none of these:\n${choices.map((names) => names.join(" ")).join("\n")}`);
  process.exit(2);
}
const isNamed = (name) => words.includes(name);
const [scenes, sides, sizes] = choices.map((names) => (names.some(isNamed) ? names.filter(isNamed) : names));
const sidesOf = (scene) => SIDES.filter((side) => sides.includes(side.engine) && side.scenes.includes(scene));
const turns = sizes.flatMap((size) => scenes.flatMap((scene) => sidesOf(scene).map((side) => ({ size, scene, side }))));
if (process.argv.includes("--sides")) {
  console.log([...new Set(turns.map(({ side }) => side.engine))].join(" "));
  process.exit();
}

const onGpu = !/llvmpipe|softpipe|swiftshader/i.test(adapter());
const [pictures, log] = ["pictures", "rows.jsonl"].map((name) => path.join(root, "target/peers", name));

function framesFor({ side, size, scene }) {
  if (onGpu) return { warmUp: 10, frames: side.isPage ? 90 : 200 };
  return size === "usual" && scene !== "town" ? { warmUp: 3, frames: 7 } : { warmUp: 2, frames: 3 };
}

/** One side that fails doesn't cost the others their figures. */
async function attempt({ size, scene, side }, turnsLeft) {
  const [count, started] = [COUNTS[scene] * SIZES[size], performance.now()];
  const deadline = started + (TOTAL_MS - started) * Math.min(1, SHARES / turnsLeft);
  const picture = size === "usual" && path.join(pictures, `${scene}-${side.id}.png`);
  const row = { scene, size, count, id: side.id, engine: side.engine, title: side.title };
  try {
    Object.assign(row, await side.run({ scene, count, picture, deadline, onGpu, ...framesFor({ side, size, scene }) }));
  } catch (error) {
    row.failure = error.message.replace(/\s+/g, " ").slice(0, 240);
  }
  return { ...row, seconds: (performance.now() - started) / 1e3 };
}

fs.mkdirSync(pictures, { recursive: true });
fs.writeFileSync(log, "");
const rows = [];
for (const turn of turns) {
  const row = await attempt(turn, turns.length - rows.length);
  if (row.scene === "crowd" && row.id === "misket") row.floor_ms = floor(row.count);
  rows.push(row);
  fs.appendFileSync(log, `${JSON.stringify(row)}\n`);
  console.error(`${rows.length}/${turns.length} ${summary(row)}`);
}
closeSite();

console.log(report(rows, { misket: buildSeconds("misket"), bevy: buildSeconds("bevy") }));
console.error(`A picture from each side is in ${path.relative(root, pictures)}. Compare them before the figures.`);
// A side may well be unable to draw ten times the count.
if (rows.some((row) => row.failure && row.size === "usual")) process.exitCode = 1;
