// The ways of putting: what the sensor or camera sees, whether it is ready, and the dialog that sets it up.

import { camera } from "../camera/capture.js";
import { cameraTrouble, showPicture } from "../camera/picture.js";
import { all, animate, byId, make, refill, write } from "../lib/dom.js";
import { configure, post, state, watch } from "../lib/link.js";
import { along, chevron, line, pathOf, radians, ring } from "../lib/shapes.js";

const TRACE_COLOURS = ["#ffc93c", "#7fd4ff", "#ff9ecb"];
const TRACE_POINTS = 150;
const TARGET_LINES = { right: 0, down: 90, left: 180, up: 270 };

/** @returns {[ready: boolean, words: string]} */
function readiness() {
  const { settings, sensor, activity, golf } = state;
  const playing = activity === "golf" || activity === "practice";
  if (settings.putting === "sensor") {
    if (!settings.ball) return [false, "Choose the sensor's port."];
    if (sensor.trouble) return [false, sensor.trouble];
  } else if (settings.putting === "webcam") {
    if (!playing) return [false, "The camera starts with the game."];
    if (!state.camera.ready) return [false, cameraTrouble() || state.camera.advice || "Waiting for the camera…"];
  }
  if (activity === "golf" && !golf?.ready) return [false, "Wait"];
  if (settings.putting === "sensor" && !sensor.ready) return [false, "Let it come to rest"];
  if (settings.putting === "phone" && !state.pairing?.phones.length) return [false, "Pair a phone first."];
  return [true, settings.putting === "screen" ? "Drag back and let go, or ← → aim, ↑ ↓ power, Enter" : "Ready: putt"];
}

function showReadiness() {
  const [ready, words] = readiness();
  for (const lamp of all(".lamp")) {
    lamp.classList.toggle("ready", ready);
    if (lamp.textContent !== words) lamp.textContent = words;
  }
}

/** @param {Pen} pen */
function paintTrace(pen) {
  const { width, height } = pen.canvas;
  const trace = state.sensor?.trace ?? [];
  const peak = Math.max(1, ...trace.flat().map(Math.abs));
  for (const axis of trace[0]?.keys() ?? []) {
    /** @type {Point[]} */
    const points = trace.map((reading, n) => [
      (width * n) / TRACE_POINTS,
      height * (0.5 - (0.45 * reading[axis]) / peak),
    ]);
    line(pen, points, height / 50, TRACE_COLOURS[axis]);
  }
}

/** @param {Pen} pen */
function paintSighting(pen) {
  const { ball, sheet, ready, size } = state.camera;
  const width = (size?.[0] ?? 0) / 120;
  if (sheet) line(pen, pathOf(sheet), width, "#7fd4ff");
  if (!ball) return;
  const [x, y, radius] = ball;
  const [colour, angle] = [ready ? "#5fe08d" : "#ffc93c", radians(TARGET_LINES[state.settings.towards])];
  line(pen, pathOf(ring([x, y], radius + 2 * width)), width, colour);
  chevron(pen, along([x, y], angle, radius + 10 * width), angle, 4 * width, colour);
}

async function showDevices() {
  const response = await fetch("/api/devices");
  for (const element of all("[data-host]")) element.classList.toggle("gone", !response.ok);
  if (!response.ok) return;
  const devices = await response.json();
  for (const input of all("input[data-address]")) Object.assign(input, { value: devices[input.dataset.setting ?? ""] });
  /** @param {[string, string]} port */
  const button = ([device, title]) => {
    const onclick = () => configure({ ball: device }).then(showDevices);
    return make("button", { onclick, title, ariaPressed: String(device === devices.ball) }, device);
  };
  refill(byId("ports"), devices.ports.map(button));
}

function showCalibration() {
  const guide = state.sensor.calibration;
  const standing = state.settings.calibration
    ? "Calibrated."
    : "Optional: teaches the ball's scale and which way is forward.";
  write("calibration", guide ? `Step ${guide.step} of ${guide.steps}. ${guide.prompt}` : standing);
  write("calibrate", guide ? "Cancel" : "Calibrate");
}

for (const canvas of document.querySelectorAll("canvas")) {
  if (canvas.matches(".trace")) animate(canvas, paintTrace);
  if (canvas.matches(".floor")) showPicture(canvas, paintSighting);
}
watch(["settings", "sensor", "camera", "golf", "activity", "pairing"], showReadiness);
watch(["settings", "sensor"], showCalibration);
camera.changes.addEventListener("change", showReadiness);
byId("calibrate").onclick = () => post("/api/calibrate", { start: !state.sensor.calibration });
byId("find-ports").onclick = showDevices;
byId("putting").addEventListener("open", showDevices);
byId("putting").addEventListener("close", () => state.sensor.calibration && post("/api/calibrate", { start: false }));
