// The link to the game: its state comes down as server-sent events, and requests go up as POSTs.

import { byId } from "./dom.js";
import { toast } from "./toast.js";

const SILENCE = 12_000; // ms; the server speaks at least every five seconds
const RETRY = 1000;

export const state = /** @type {State} */ ({});

/** @type {{topics: (keyof State)[], react: () => void}[]} */
const watchers = [];
/** @type {EventSource | undefined} */
let events;
let clockAhead = 0;
let watchdog = 0;

/** Seconds on the game's clock. */
export const now = () => performance.now() / 1000 + clockAhead;

/** @param {(keyof State)[]} topics @param {() => void} react */
export function watch(topics, react) {
  watchers.push({ topics, react });
}

export function connect() {
  events?.close();
  events = new EventSource("/api/events");
  reconnectIn(SILENCE);
  let fresh = true;
  events.onmessage = ({ data }) => {
    const { now: serverNow, ...update } = JSON.parse(data);
    // The message that was least delayed tells the time best.
    clockAhead = Math.max(fresh ? -Infinity : clockAhead, serverNow - performance.now() / 1000);
    fresh = false;
    reconnectIn(SILENCE);
    byId("offline").hidden = true;
    Object.assign(state, update);
    for (const { topics, react } of watchers) if (topics.some((topic) => topic in update)) react();
  };
  events.onerror = async () => {
    events?.close();
    byId("offline").hidden = false;
    reconnectIn(RETRY);
    const answer = await fetch("/api/state").catch(() => null);
    if (answer?.status === 401) location.assign("/pair");
  };
}

/** @param {number} milliseconds */
function reconnectIn(milliseconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, milliseconds);
}

/**
 * @param {string} path
 * @param {object | Blob} [body]
 * @returns {Promise<any>} the answer, or null once the refusal has been shown
 */
export async function post(path, body = {}) {
  try {
    const response = await fetch(path, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) });
    const answer = await response.json();
    if (response.ok) return answer;
    toast(answer.error);
  } catch {
    toast("Rumpus did not answer. Is it still running?");
  }
  return null;
}

/** @param {string} path @param {File} file */
export const upload = (path, file) => post(`${path}?name=${encodeURIComponent(file.name)}`, file);

/** @param {Partial<Settings>} changes */
export const configure = (changes) => post("/api/settings", changes);

watch(["notice"], () => {
  const notice = state.notice;
  if (notice && (notice.lasting || now() - notice.at < 3)) toast(notice.text, notice.lasting);
});

// A locked screen freezes the stream without closing it.
document.addEventListener("visibilitychange", () => document.hidden || connect());
