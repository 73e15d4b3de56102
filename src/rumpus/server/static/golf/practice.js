// The practice green.

import { byId, make, write } from "../lib/dom.js";
import { now, state, watch } from "../lib/link.js";
import { disc, label, line, pathOf, ring } from "../lib/shapes.js";
import { direction, length, puttWords, speed } from "../lib/words.js";
import { Aiming } from "./aiming.js";
import { Stage } from "./stage.js";

const LINGER = 1.2; // seconds that a ball lies where it stopped

/** @type {Scene | undefined} */
let scene;

const stage = new Stage(byId("practice-green", HTMLCanvasElement), () => {
  if (!scene) return null;
  const last = state.practice.shot;
  const shot = last && now() < last.started + last.seconds + LINGER ? last : null;
  return {
    scene,
    scenery: "lawn",
    ball: scene.tee,
    player: 0,
    shot,
    aim: shot ? null : aiming,
    extras: paintMarks(shot),
  };
});
const aiming = new Aiming(stage, { ball: () => [0, 0], changed: () => write("practice-power", speed(aiming.speed)) });

/** @param {number} distance @returns {Scene} */
function greenFor(distance) {
  const radius = 0.8 + distance / 10;
  const [right, left] = [ring([distance + 0.5, 0], radius, 48, -Math.PI / 2), ring([0.3, 0], radius, 48, Math.PI / 2)];
  const outline = [...right.slice(0, 25), ...left.slice(0, 25)];
  const nothing = { sand: [], water: [], slopes: [], posts: [], bumpers: [], tunnels: [], windmills: [], gates: [] };
  return { name: "", par: 1, tip: "", tee: [0, 0], cup: [distance, 0], outline, walls: [outline], ...nothing };
}

/** @param {Shot | null} rolling @returns {(pen: Pen) => void} */
const paintMarks = (rolling) => (pen) => {
  const { distance, measures } = state.settings;
  const step = measures === "imperial" ? 0.3048 : 0.25;
  for (const radius of [step, 2 * step]) line(pen, pathOf(ring([distance, 0], radius, 48)), 0.008, "#ffffff50");
  label(pen, [distance, -2 * step - 0.08], length(2 * step), 0.09, "#ffffffa0");
  for (const { holed, past, right } of state.practice.putts.slice(0, rolling ? -1 : undefined)) {
    if (!holed) disc(pen, [distance + past, -right], 0.022, "#ffffff90");
  }
};

/** @param {Practice["putts"][0]} attempt @param {number} index */
function puttRow({ putt, holed, past, delivery }, index) {
  const result = holed ? "Holed" : `${length(Math.abs(past))} ${past > 0 ? "long" : "short"}`;
  const sent = delivery
    ? [make("small", { className: delivery.accepted ? "soft" : "bad" }, `Simulator: ${delivery.detail}`)]
    : [];
  const number = make("span", { className: "soft" }, String(index + 1));
  return make(
    "li",
    {},
    number,
    make("span", {}, puttWords(putt)),
    make("b", { className: holed ? "good" : "" }, result),
    ...sent,
  );
}

watch(["practice", "settings"], () => {
  const { putts, speeds, lines } = state.practice;
  scene = greenFor(state.settings.distance);
  byId("putts").replaceChildren(...putts.map(puttRow).reverse());
  write("practice-holed", `${putts.filter((attempt) => attempt.holed).length} of ${putts.length}`);
  write("practice-speeds", speeds ? `${speed(speeds.mean)} ± ${speed(speeds.deviation).split(" ")[0]}` : "–");
  write("practice-lines", lines ? `${direction(lines.mean)} ± ${lines.deviation.toFixed(1)}°` : "–");
  write("practice-power", speed(aiming.speed));
});
