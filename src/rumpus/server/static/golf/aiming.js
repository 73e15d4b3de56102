// Putting with a mouse, a finger or keys.

import { post } from "../lib/link.js";

const SLOWEST = 0.2;
export const FASTEST = 6;
const USUAL = 1.5;
const LEAST_DRAG = 12; // CSS pixels; less is a tap
const FULL_DRAG = 0.45; // of the screen's shorter side

export class Aiming {
  heading = 0;
  speed = USUAL;
  /** @type {PointerEvent | null} */
  #grabbed = null;
  #repeats = 0;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {object} game
   * @param {() => Point | null} game.ball where it lies, or null while no stroke may be taken
   * @param {() => void} game.changed
   * @param {() => void} [game.impatient] a press while no stroke may be taken
   */
  constructor(stage, game) {
    this.stage = stage;
    this.game = game;
    const canvas = stage.canvas;
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onpointerdown = (event) => {
      if (event.button) return;
      if (!game.ball()) return game.impatient?.();
      this.#grabbed = event;
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => this.#pull(event);
    canvas.onpointerup = (event) => this.#release(event);
    canvas.onpointercancel = () => {
      this.#grabbed = null;
    };
  }

  /** @param {number} heading */
  reset(heading) {
    this.heading = heading;
    this.speed = USUAL;
  }

  /** @param {number} heading @param {number} speed */
  #set(heading, speed) {
    this.heading = ((heading + 540) % 360) - 180;
    this.speed = Math.min(Math.max(Number(speed.toFixed(2)), SLOWEST), FASTEST);
    this.game.changed();
  }

  #putt() {
    post("/api/screen-putt", { speed: this.speed, heading: this.heading });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const press = event.key === "Enter" || event.key === " ";
    this.#repeats = event.repeat ? this.#repeats + 1 : 0;
    if (press && event.repeat) return;
    if (!this.game.ball()) return press ? this.game.impatient?.() : undefined;
    const step = event.shiftKey ? 0.2 : Math.min(1 + this.#repeats / 8, 4);
    const turn = { ArrowLeft: step, ArrowRight: -step }[event.key];
    const push = { ArrowUp: step / 10, ArrowDown: -step / 10 }[event.key];
    // A fresh press of Down at the softest putt leaves the green for the buttons.
    if (push && push < 0 && this.speed === SLOWEST && !event.repeat) return;
    if (press) this.#putt();
    else if (turn || push) this.#set(this.heading + (turn ?? 0), this.speed + (push ?? 0));
    else return;
    event.preventDefault();
  }

  /** Pulled back like a catapult, from anywhere. @param {PointerEvent} event @returns {boolean} whether it is */
  #pull(event) {
    if (!this.#grabbed) return false;
    const drag = Math.hypot(event.clientX - this.#grabbed.clientX, event.clientY - this.#grabbed.clientY);
    if (drag < LEAST_DRAG) return false;
    const share = drag / (FULL_DRAG * Math.min(innerWidth, innerHeight));
    this.#set(bearing(this.stage.spotAt(event), this.stage.spotAt(this.#grabbed)), FASTEST * share ** 1.2);
    return true;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const ball = this.#grabbed && this.game.ball();
    if (ball && this.#pull(event)) this.#putt();
    else if (ball) this.#set(bearing(ball, this.stage.spotAt(event)), this.speed);
    this.#grabbed = null;
  }
}

/** @param {Point} from @param {Point} to */
const bearing = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
