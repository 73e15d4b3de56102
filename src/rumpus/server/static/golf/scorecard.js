import { byId, make, write } from "../lib/dom.js";
import { BADGES, toPar, WAYS } from "../lib/words.js";

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Golf} golf @param {number[]} scores */
export const overPar = (golf, scores) => toPar(sum(scores.map((score, index) => score - golf.holes[index].par)));

/** @param {Golf["players"][0]} player */
function recordWords({ name, total, way, record, new_record }) {
  const held = record && `${record.strokes}, by ${record.player} on ${record.day}`;
  if (new_record) return `New all-time low ${WAYS[way]}: ${total}, by ${name}!${held ? ` It was ${held}.` : ""}`;
  return held ? `All-time low ${WAYS[way]}: ${held}.` : "";
}

/** @param {Golf} golf */
function heading({ phase, players, course }) {
  if (phase !== "finished") return course;
  const least = Math.min(...players.map((player) => player.total));
  const winners = players.filter((player) => player.total === least).map((player) => player.name);
  if (players.length === 1) return `${course} in ${least}`;
  return `${winners.join(" and ")} ${winners.length > 1 ? "tie on" : "wins with"} ${least}`;
}

/** @param {Golf} golf */
export function showScorecard(golf) {
  const pars = golf.holes.map((hole) => hole.par);
  /** @param {(Node | string)[]} name @param {(Node | string)[]} cells @param {string} className */
  const row = (name, cells, className) =>
    make("tr", { className }, make("th", {}, ...name), ...cells.map((cell) => make("td", {}, cell)));
  const players = golf.players.map(({ name, scores, total }, index) => {
    const cells = pars.map((par, hole) => {
      const className = ["under", "", "over"][Math.sign(scores[hole] - par) + 1] ?? "";
      return make("span", { className }, String(scores[hole] ?? ""));
    });
    const who = [make("span", { className: "badge" }, BADGES[index]), make("bdi", {}, name)];
    return row(who, [...cells, String(total), scores.length ? overPar(golf, scores) : ""], `player-${index}`);
  });
  byId("card-table").replaceChildren(
    row(["Hole"], [...golf.holes.map((hole) => String(hole.number)), "Total", ""], "soft"),
    row(["Par"], [...pars, sum(pars), ""].map(String), "soft"),
    ...players,
  );
  write("card-title", heading(golf));
  const people = golf.players.filter((player) => !player.computer);
  const beaten = people.filter((player) => player.new_record);
  const told = people.filter((player) => player.new_record || !beaten.some(({ way }) => way === player.way));
  const lines = [...new Set(told.map(recordWords))].filter(Boolean);
  byId("card-records").replaceChildren(...lines.map((line) => make("p", {}, line)));
  byId("card").classList.toggle("record", beaten.length > 0);
  byId("card-undo").hidden = golf.phase !== "finished";
}
