import { byId } from "./dom.js";

let timer = 0;

/** @param {string} text @param {boolean} [lasting] */
export function toast(text, lasting = false) {
  const box = byId("toast");
  (document.querySelector("dialog[open]") ?? document.body).append(box); // else a dialog would cover it
  box.textContent = text;
  box.hidden = false;
  const hide = () => {
    box.hidden = true;
  };
  box.onclick = hide;
  clearTimeout(timer);
  timer = setTimeout(hide, lasting ? 60_000 : 2500 + 50 * text.length);
}
