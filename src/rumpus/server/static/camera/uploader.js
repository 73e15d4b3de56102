// A worker that keeps one upload in flight, and batches the frames that gather meanwhile.

const MOST_WAITING = 45; // frames; past that the oldest go, so a slow link never builds a backlog
const MOST_PACKING = 8;
const QUALITY = 0.85;
const PATIENCE = 5000; // ms

const canvas = new OffscreenCanvas(1, 1);
/** @type {{t: number, jpeg: Promise<Blob>}[]} */
let waiting = [];
let packing = 0;
let sending = false;

/** @param {MessageEvent<{picture: ImageBitmap, side: number, t: number}>} event */
self.onmessage = ({ data: { picture, side, t } }) => {
  if (packing < MOST_PACKING) waiting = [...waiting.slice(1 - MOST_WAITING), { t, jpeg: pack(picture, side) }];
  picture.close();
  if (!sending) send();
};

/** @param {ImageBitmap} picture @param {number} side */
function pack(picture, side) {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  Object.assign(canvas, { width: Math.round(picture.width * scale), height: Math.round(picture.height * scale) });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  packing++;
  return canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY }).finally(() => packing--);
}

async function send() {
  sending = true;
  while (waiting.length) {
    const body = new FormData();
    for (const { t, jpeg } of waiting.splice(0)) body.append(t.toFixed(5), await jpeg);
    // Frames that are refused or lost are stale by the time they could be sent again.
    const signal = AbortSignal.timeout(PATIENCE);
    await fetch(`/api/frames${location.search}`, { method: "POST", body, signal }).catch(() => null);
  }
  sending = false;
}

export {};
