// Numbers as golfers say them.

import { state } from "./link.js";

const imperial = () => state.settings.measures === "imperial";

/** @param {number} metresASecond */
export const speed = (metresASecond) =>
  imperial() ? `${(metresASecond / 0.44704).toFixed(1)} mph` : `${metresASecond.toFixed(2)} m/s`;

/** @param {number} metres */
export function length(metres) {
  if (imperial()) return metres < 0.3 ? `${Math.round(metres / 0.0254)} in` : `${(metres / 0.3048).toFixed(1)} ft`;
  return metres < 1 ? `${Math.round(metres * 100)} cm` : `${metres.toFixed(1)} m`;
}

/** @param {number} degrees */
export const direction = (degrees) =>
  Math.abs(degrees) < 0.05 ? "straight" : `${Math.abs(degrees).toFixed(1)}° ${degrees > 0 ? "right" : "left"}`;

/** @param {Putt} putt */
export const puttWords = (putt) => `${putt.clipped ? "about " : ""}${speed(putt.speed)}, ${direction(putt.direction)}`;

/** @param {number} strokes @param {number} par */
export function scoreName(strokes, par) {
  if (strokes === 1) return "Hole in one!";
  if (strokes > 6) return "Out of strokes";
  return ["Albatross!", "Eagle!", "Birdie!", "Par", "Bogey", "Double bogey"][strokes - par + 3] ?? `In ${strokes}`;
}

/** @param {number} over */
export const toPar = (over) => (over ? `${over > 0 ? "+" : "−"}${Math.abs(over)}` : "par");

/** @type {Record<string, string>} */
export const WAYS = {
  screen: "on screen",
  webcam: "by webcam",
  ball: "by tethered ball",
  putter: "by putter sensor",
  phone: "by phone",
  api: "by your own device",
  mixed: "in mixed ways",
};

// Each player has a shape as well as a colour.
export const BADGES = ["●", "▲", "■", "◆"];
export const COLOURS = ["#ffffff", "#ffc93c", "#7fd4ff", "#ff9ecb"];
