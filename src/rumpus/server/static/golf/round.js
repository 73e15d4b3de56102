// The mini-golf screen.

import { closeDialogs, openDialog } from "../lib/controls.js";
import { byId, make, write } from "../lib/dom.js";
import { post, state, watch } from "../lib/link.js";
import { play } from "../lib/sound.js";
import { BADGES, puttWords, scoreName, speed } from "../lib/words.js";
import { Aiming, FASTEST } from "./aiming.js";
import { paintHint } from "./pieces.js";
import { overPar, showScorecard } from "./scorecard.js";
import { Stage } from "./stage.js";

const canvas = byId("green", HTMLCanvasElement);
const stage = new Stage(canvas, () => {
  const golf = state.golf;
  if (!golf) return null;
  const { scene, hint } = golf;
  return {
    ...golf,
    aim: golf.phase === "aiming" ? aiming : null,
    closeUp: golf.phase === "replay",
    extras: hint ? (pen) => paintHint(pen, scene, hint) : undefined,
  };
});
const aiming = new Aiming(stage, {
  ball: () => (state.golf?.ready ? state.golf.ball : null),
  changed: () => {
    showPower();
    shareAim();
  },
  impatient: () => (state.golf?.phase === "finished" ? openDialog("card") : post("/api/skip")),
});

let sharing = false;
/** @type {Golf | null} */
let before = null;

/** The game needs the aim too, since a real putt is added to it. */
async function shareAim() {
  if (sharing) return;
  sharing = true;
  for (let sent = Number.NaN; sent !== aiming.heading && state.golf?.ready; ) {
    sent = aiming.heading;
    await fetch("/api/aim", { method: "POST", body: JSON.stringify({ heading: sent }) }).catch(() => null);
  }
  sharing = false;
}

function showPower() {
  byId("power", HTMLMeterElement).value = aiming.speed / FASTEST;
  write("power-words", speed(aiming.speed));
}

/** @param {Golf} golf */
function followAim(golf) {
  if (golf.phase === "aiming" && before?.phase !== "aiming") aiming.reset(golf.aim);
  if (!sharing) aiming.heading = golf.aim;
  if (golf.hint && golf.hint.speed !== before?.hint?.speed) aiming.speed = golf.hint.speed;
}

/** @param {Golf} golf */
function showHeader(golf) {
  const { scene, players } = golf;
  const record = players[golf.player].record;
  write("hole-number", String(golf.hole));
  write("hole-name", scene.name);
  const holeBest = golf.hole_record ? ` · Best ${golf.hole_record.strokes}` : "";
  write("hole-facts", `Par ${scene.par}${holeBest}${record ? ` · Round to beat ${record.strokes}` : ""}`);
  write("strokes", String(golf.strokes));
  const chips = players.map((player, index) =>
    make(
      "li",
      { className: `player-${index}`, ariaCurrent: String(index === golf.player) },
      make("span", { className: "badge" }, BADGES[index]),
      make("bdi", {}, player.name),
      make("b", {}, player.scores.length ? `${player.total} (${overPar(golf, player.scores)})` : "–"),
    ),
  );
  byId("players").replaceChildren(...chips);
}

/** @param {Golf} golf */
function advice({ phase, players, player, hint, scene, strokes, shot }) {
  if (phase === "finished") return "The round is over.";
  if (phase === "replay") return "Replay. Enter or a tap skips it.";
  if (shot) return "Enter or a tap skips ahead.";
  if (players[player].computer) return `${players[player].name} is lining up.`;
  if (hint) {
    const timing = scene.gates.length + scene.windmills.length ? ", as the bars pass their gold shadows" : "";
    const strength = state.settings.putting === "screen" ? 1 : Number(state.settings.strength);
    return `Caddie: ${speed(hint.speed / strength)} along the gold line${timing}.`;
  }
  if (before?.shot?.events.at(-1)?.[0] === "water") return "In the water: one stroke more, and play it again.";
  if (strokes === 5) return "Last stroke.";
  return strokes ? "" : scene.tip;
}

/** @param {Golf} golf */
function announce(golf) {
  const banner = byId("banner");
  banner.hidden = golf.phase !== "result";
  if (golf.phase === before?.phase) return;
  if (golf.phase === "result" && golf.score) {
    write("banner", scoreName(golf.score, golf.scene.par));
    if (golf.score < golf.scene.par) play("cheer");
  }
  if (golf.phase === "finished" && state.activity === "golf") {
    openDialog("card");
    if (golf.players.some((player) => player.new_record)) play("cheer");
  } else if (before?.phase === "finished") closeDialogs();
}

watch(["golf", "settings"], () => {
  const golf = state.golf;
  if (golf) {
    followAim(golf);
    showHeader(golf);
    showPower();
    showScorecard(golf);
    announce(golf);
    write("advice", advice(golf));
    write("last-putt", golf.putt ? puttWords(golf.putt) : "–");
    byId("golf").dataset.phase = golf.phase;
    byId("undo", HTMLButtonElement).disabled = !golf.can_undo;
    byId("hint", HTMLButtonElement).disabled = !golf.ready;
  }
  before = golf;
});

for (const id of ["undo", "hint"]) byId(id).onclick = () => canvas.focus();
