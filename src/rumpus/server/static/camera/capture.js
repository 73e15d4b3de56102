// This browser's camera. Its frames go to a worker, which packs and uploads them.

import { make } from "../lib/dom.js";
import { state } from "../lib/link.js";

const RETRY = 2000; // ms
const EAGERNESS = { tictactoe: [12, 960], drawing: [4, 1920], ball: [Infinity, 960] }; // frames a second, longer side

/** @type {Record<string, string>} */
const TROUBLES = {
  NotAllowedError: "The camera was refused. Allow it in the browser's site settings, beside the address.",
  NotFoundError: "No camera was found. Plug one in, or pair a phone.",
  NotReadableError: "The camera is in use by another program. Close that one.",
  Ended: "The camera was unplugged. Plug it in again.",
};

export const camera = {
  id: crypto.randomUUID(),
  video: make("video", { muted: true, playsInline: true, className: "unseen" }),
  trouble: "",
  changes: new EventTarget(),
};

const uploader = new Worker(`/static/camera/uploader.js?source=${camera.id}`, { type: "module" });
/** @type {MediaStream | null} */
let stream = null;
let wanted = false;
let opening = false;
let lastSent = 0;

document.body.append(camera.video);

/** @param {boolean} on */
export function useCamera(on) {
  if (on === wanted) return;
  wanted = on;
  if (on) open();
  else close("");
}

/** @param {string} deviceId */
export function pickCamera(deviceId) {
  localStorage.setItem("camera", deviceId);
  close("");
  open();
}

export const isCapturing = () => stream !== null && camera.video.readyState >= 2;

export const cameraInUse = () => stream?.getVideoTracks()[0].getSettings().deviceId ?? localStorage.getItem("camera");

export async function listCameras() {
  return (await navigator.mediaDevices.enumerateDevices()).filter((device) => device.kind === "videoinput");
}

async function open() {
  if (opening || stream || !wanted) return;
  opening = true;
  try {
    const deviceId = localStorage.getItem("camera") ?? undefined;
    const video = { deviceId, facingMode: "environment", width: 1280, height: 720, frameRate: 60 };
    stream = await navigator.mediaDevices.getUserMedia({ video });
    stream.getVideoTracks()[0].onended = () => close(TROUBLES.Ended);
    camera.video.srcObject = stream;
    await camera.video.play();
    if (wanted) report("");
    else close("");
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    const stillUnplugged = name === "NotFoundError" && camera.trouble === TROUBLES.Ended;
    close(stillUnplugged ? camera.trouble : (TROUBLES[name] ?? `The camera could not be opened (${error}).`));
  }
  opening = false;
}

/** @param {string} trouble */
function close(trouble) {
  for (const track of stream?.getTracks() ?? []) track.stop();
  stream = null;
  report(trouble);
  if (trouble !== TROUBLES.NotAllowedError) setTimeout(open, RETRY);
}

/** @param {string} trouble */
function report(trouble) {
  camera.trouble = trouble;
  camera.changes.dispatchEvent(new Event("change"));
}

/** @type {VideoFrameRequestCallback} */
async function onFrame(shown, { captureTime = shown }) {
  camera.video.requestVideoFrameCallback(onFrame);
  const [rate, side] =
    EAGERNESS[state.activity === "tictactoe" || state.activity === "drawing" ? state.activity : "ball"];
  if (!isCapturing() || !state.camera.wanted || captureTime - lastSent <= 1000 / rate) return;
  lastSent = captureTime;
  const picture = await createImageBitmap(camera.video);
  uploader.postMessage({ picture, side, t: captureTime / 1000 }, [picture]);
}

camera.video.requestVideoFrameCallback(onFrame);
