// The TV page: which screen shows, and what belongs to none of them.

import "./lib/awake.js";
import "./camera/picker.js";
import "./golf/practice.js";
import "./golf/putting.js";
import "./golf/round.js";
import "./golf/setup.js";
import "./pairing.js";
import "./tictactoe/match.js";
import "./tictactoe/tiny.js";
import { tracePhoto } from "./golf/drawing.js";
import { openDialog } from "./lib/controls.js";
import { all, byId, write } from "./lib/dom.js";
import { focusFirst } from "./lib/focus.js";
import { configure, connect, post, state, watch } from "./lib/link.js";
import { readPhoto } from "./tictactoe/photo.js";

const roundInPlay = () => (state.golf && state.golf.phase !== "finished" ? state.golf : null);

watch(["activity"], () => {
  for (const screen of all("main > section")) screen.hidden = screen.id !== state.activity;
  if (!document.querySelector("dialog[open]")) focusFirst();
});

watch(["golf"], () => {
  const golf = roundInPlay();
  write("golf-blurb", golf ? `Carry on at hole ${golf.hole} of ${golf.course}.` : "Three courses, up to four players.");
  byId("new-round").hidden = !golf;
});

byId("play-golf").onclick = () => (roundInPlay() ? post("/api/show", { activity: "golf" }) : openDialog("setup"));

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

for (const button of all(".full-screen")) button.onclick = toggleFullScreen;

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  f: toggleFullScreen,
  m: () => configure({ muted: !state.settings.muted }),
  Escape: () => post("/api/show", { activity: "home" }),
};

document.addEventListener("keydown", (event) => {
  const busy = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
  if (!busy && !event.ctrlKey && !event.metaKey && !event.altKey) SHORTCUTS[event.key]?.();
});

// A dialog hands the focus back to its button, which may be on a screen that has since gone.
for (const dialog of all("dialog"))
  dialog.addEventListener("close", () => document.querySelector("dialog[open]") || focusFirst());

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) (state.activity === "drawing" ? tracePhoto : readPhoto)(file);
});

connect();
