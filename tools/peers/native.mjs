// Runs a scene on the desktop, on Misket or on Bevy.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { root, scratch } from "../../tests/browser/support.mjs";

const MISKET = "target/release/misket";
const BEVY = "target/peers/bevy/release/bevy-peer";

function run(command, input) {
  const options = { cwd: root, input, encoding: "utf8" };
  const { status, stdout, stderr, error } = spawnSync(command[0], command.slice(1).map(String), options);
  if (status !== 0) throw new Error(status === 124 ? "it ran out of time" : stderr || String(error ?? status));
  return stdout;
}

/** The figures that a program prints, with `peak_mb`: the most that its process held, the driver's share included. */
function figures(command, seconds) {
  const file = path.join(scratch(), "peak");
  const printed = run(["time", "--format=%M", `--output=${file}`, "timeout", seconds, ...command]);
  return { ...JSON.parse(printed), peak_mb: (Number(fs.readFileSync(file, "utf8")) * 1024) / 1e6 };
}

// Each takes its picture first, in a run of its own, which also fills the driver's cache of shaders.

export function onMisket({ scene, count, warmUp, frames, picture, seconds }) {
  const command = [MISKET, "bench", scene, "--count", count];
  const script = `wait ${(warmUp + frames) / 60}\nscreenshot "${picture}"\n`;
  if (picture) run(["timeout", seconds, ...command, "--headless", "--data-dir", scratch(), "--script", "-"], script);
  return figures([...command, "--frames", frames], seconds);
}

export function onBevy({ scene, count, warmUp, frames, picture, seconds }) {
  if (picture) {
    const pixels = path.join(scratch(), "pixels");
    run(["timeout", seconds, BEVY, scene, count, "picture", warmUp + frames - 1, pixels]);
    run(["convert", "-size", "1280x720", "-depth", 8, `rgba:${pixels}`, "-alpha", "off", picture]);
  }
  return figures([BEVY, scene, count, "time", warmUp, frames], seconds);
}

/** The processor seconds, user and system, that the last clean build of "bevy" or "misket" took, if there was one. */
export function buildSeconds(side) {
  const file = path.join(root, "target/peers", side, "clean-build-seconds");
  if (!fs.existsSync(file)) return undefined;
  const [user, system] = fs.readFileSync(file, "utf8").split(" ").map(Number);
  return user + system;
}

export const adapter = () => JSON.parse(run([MISKET, "info"])).adapter;

/** The `cpu_ms` of a bare loop over so many transforms. */
export const floor = (count) => JSON.parse(run([MISKET, "bench", "floor", "--count", count])).cpu_ms;
