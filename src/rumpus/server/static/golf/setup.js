// Choosing a course, its holes and the players.

import { closeDialogs } from "../lib/controls.js";
import { byId, chooseFile, make, refill, write } from "../lib/dom.js";
import { post, state, upload } from "../lib/link.js";
import { BADGES, WAYS } from "../lib/words.js";
import { paintThumbnail } from "./stage.js";

const MOST_PLAYERS = 4;

/** @type {Course[]} */
let courses = [];
/** @type {Course | undefined} */
let course;
/** @type {number[]} */
let holes = [];
/** @type {Player[]} */
let players = [];

/** @param {Scene} scene @param {Scenery} scenery */
function thumbnail(scene, scenery) {
  const canvas = make("canvas", { width: 320, height: 180 });
  paintThumbnail(/** @type {Pen} */ (canvas.getContext("2d")), scene, scenery);
  return canvas;
}

/** @param {number[]} numbers */
const recordsOf = (numbers) => course?.records.filter((record) => String(record.holes) === String(numbers)) ?? [];

/** @param {string} key */
async function loadCourses(key) {
  courses = (await (await fetch("/api/courses")).json()).courses;
  choose(courses.find((each) => each.key === key && !each.error) ?? courses[0]);
}

/** @param {Course} chosen */
function choose(chosen) {
  course = chosen;
  holes = chosen.error ? [] : chosen.holes.map((_, index) => index + 1);
  const buttons = courses.map((each) =>
    make("button", { ariaPressed: String(each === chosen), onclick: () => choose(each) }, make("bdi", {}, each.name)),
  );
  refill(byId("setup-courses"), buttons);
  write("setup-about", chosen.error ?? chosen.about);
  Object.assign(byId("setup-save"), { href: `/api/courses/${encodeURIComponent(chosen.key)}`, hidden: !!chosen.error });
  refill(byId("setup-holes"), (chosen.holes ?? []).map(holeButton));
  showChoice();
}

/** @param {Scene} scene @param {number} index */
function holeButton(scene, index) {
  const number = index + 1;
  const best = Math.min(...recordsOf([number]).map((record) => record.strokes));
  const facts = make("small", {}, `${number} · par ${scene.par}${best < Infinity ? ` · best ${best}` : ""}`);
  const button = make(
    "button",
    { ariaPressed: "true", title: scene.name },
    thumbnail(scene, course?.scenery ?? "lawn"),
    facts,
  );
  button.onclick = () => {
    holes = holes.includes(number) ? holes.filter((each) => each !== number) : [...holes, number].sort((a, b) => a - b);
    button.ariaPressed = String(holes.includes(number));
    showChoice();
  };
  return button;
}

function showChoice() {
  const lows = recordsOf(holes).map(({ strokes, way, player }) => `${strokes} ${WAYS[way]} (${player})`);
  const count = `${holes.length} ${holes.length === 1 ? "hole" : "holes"}`;
  write("setup-records", `${count}. ${lows.length ? `To beat: ${lows.join("; ")}.` : "No record yet."}`);
  byId("tee-off", HTMLButtonElement).disabled = !holes.length;
}

function showPlayers() {
  const rows = players.map((player, index) => {
    const name = make("input", { value: player.name, maxLength: 40, ariaLabel: `Player ${index + 1}'s name` });
    name.oninput = () => Object.assign(player, { name: name.value });
    const onclick = () => setPlayers(players.filter((each) => each !== player));
    const remove = make("button", { onclick, ariaLabel: "Remove", hidden: players.length === 1 }, "×");
    return make(
      "li",
      { className: `player-${index}` },
      make("span", { className: "badge" }, BADGES[index]),
      name,
      remove,
    );
  });
  refill(byId("setup-players"), rows);
  for (const id of ["add-person", "add-computer"]) byId(id).hidden = players.length === MOST_PLAYERS;
}

/** @param {Player[]} chosen */
function setPlayers(chosen) {
  players = chosen;
  showPlayers();
}

byId("add-person").onclick = () => setPlayers([...players, { name: `Player ${players.length + 1}`, computer: false }]);
byId("add-computer").onclick = () => setPlayers([...players, { name: "Computer", computer: true }]);
byId("setup-load").onclick = () =>
  chooseFile(".toml", async (file) => {
    const added = await upload("/api/courses", file);
    if (added) loadCourses(added.key);
  });
byId("tee-off").onclick = async () => {
  const named = players.map((player, index) => ({ ...player, name: player.name.trim() || `Player ${index + 1}` }));
  const round = { course: course?.key ?? state.settings.course, holes: course ? holes : null, players: named };
  if (await post("/api/round", round)) closeDialogs();
};
byId("setup").addEventListener("open", () => {
  course = undefined;
  setPlayers(structuredClone(state.settings.players));
  loadCourses(state.settings.course);
});
