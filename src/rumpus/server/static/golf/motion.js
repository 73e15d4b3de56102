// Where the moving things are at a time. The server has worked out the shot; this only plays it back.

import { along, between, TURN } from "../lib/shapes.js";

const SETTLE = 0.4; // seconds for a ball to drop, sink or be put down

/** @param {Scene} scene @param {number} clock @returns {[Point, Point][]} every blade and gate */
export function barsAt(scene, clock) {
  const blades = scene.windmills.flatMap(({ at, radius, blades, period, clockwise }) =>
    Array.from({ length: blades }, (_, blade) => {
      const angle = TURN * ((clockwise ? -clock : clock) / period + blade / blades);
      return [at, along(at, angle, radius)];
    }),
  );
  const gates = scene.gates.map(({ ends, slide, period }) => {
    const out = (1 - Math.cos((TURN * clock) / period)) / 2;
    return ends.map(([x, y]) => [x + slide[0] * out, y + slide[1] * out]);
  });
  return /** @type {[Point, Point][]} */ ([...blades, ...gates]);
}

/** @param {Shot} shot @param {number} t @returns {{at: Point, size: number}} size is 0 out of sight, else up to 1 */
export function ballAt({ events, end }, t) {
  const next = events.findIndex(([, then]) => then > t);
  const [kind, began, x, y, speed] = events.at(next < 0 ? -1 : Math.max(next - 1, 0)) ?? events[0];
  /** @type {Point} */
  const from = [x, y];
  if (next < 0) {
    const settled = Math.min((t - began) / SETTLE, 1);
    const size = kind === "cup" || kind === "water" ? 1 - settled : 1;
    return { at: kind === "water" ? from : between(from, end, Math.min(settled * 2, 1)), size };
  }
  if (kind === "tunnel" || next === 0) return { at: from, size: next === 0 ? 1 : 0 };
  const [, ended, ...to] = events[next];
  const [distance, seconds, share] = [Math.hypot(to[0] - x, to[1] - y), ended - began, (t - began) / (ended - began)];
  // Even slowing from `speed` that covers the distance in the time; a leg never doubles back.
  const headStart = distance ? Math.min((speed * seconds) / distance, 2) : 1;
  return { at: between(from, [to[0], to[1]], share * (headStart + (1 - headStart) * share)), size: 1 };
}
