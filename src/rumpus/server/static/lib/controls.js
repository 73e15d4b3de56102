// Controls that the HTML declares: data-post, data-show, data-open, data-close, data-setting and data-when.

import { all, byId, make } from "./dom.js";
import { focusFirst } from "./focus.js";
import { configure, post, state, watch } from "./link.js";
import { length } from "./words.js";

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  const dialog = byId(id, HTMLDialogElement);
  dialog.showModal();
  dialog.dispatchEvent(new Event("open"));
  focusFirst();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A button's value: true, false, null or a number as such, and anything else as a word. @param {string} text */
const parsed = (text) => (/^(true|false|null|[\d.]+)$/.test(text) ? JSON.parse(text) : text);

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const { post: path, show, open, close } = button.dataset;
  const setting = button.closest(".choice")?.getAttribute("data-setting");
  if (close !== undefined) closeDialogs();
  if (path) post(path);
  if (show) post("/api/show", { activity: show });
  if (open) openDialog(open);
  if (setting) configure({ [setting]: parsed(button.value) });
});

/** @param {HTMLElement} stepper @param {string} name @returns {(value: unknown) => void} */
function buildStepper(stepper, name) {
  const [least, most, step] = (stepper.dataset.range ?? "").split(" ").map(Number);
  const output = make("output");
  /** @param {string} label @param {number} way */
  const button = (label, way) => {
    const unit = () => (name === "distance" && state.settings.measures === "imperial" ? 0.3048 : step);
    const stepped = () => (Math.round(Number(state.settings[name]) / unit()) + way) * unit();
    const onclick = () => configure({ [name]: Math.min(Math.max(Number(stepped().toFixed(4)), least), most) });
    return make("button", { onclick, ariaLabel: `${way > 0 ? "More" : "Less"} ${name}` }, label);
  };
  stepper.append(button("−", -1), output, button("+", 1));
  return (value) => {
    output.value = name === "distance" ? length(Number(value)) : `${value}${stepper.dataset.unit ?? ""}`;
  };
}

/** @param {HTMLInputElement} input @param {string} name @returns {(value: unknown) => void} */
function bindInput(input, name) {
  input.onchange = () => {
    const text = input.value.trim();
    const number = Number(text.replace(",", "."));
    const typed = input.inputMode === "decimal" && !Number.isNaN(number) ? number : text;
    configure({ [name]: text || "address" in input.dataset ? typed : null });
  };
  return (value) => {
    // The state only says whether an address is set; the dialog fills those in.
    if (input !== document.activeElement && !("address" in input.dataset)) input.value = String(value ?? "");
  };
}

/** @param {HTMLElement} choice @returns {(value: unknown) => void} */
const bindChoice = (choice) => (value) => {
  for (const button of choice.querySelectorAll("button")) button.ariaPressed = String(parsed(button.value) === value);
};

for (const control of all("[data-setting]")) {
  const name = control.dataset.setting ?? "";
  let show = bindChoice(control);
  if (control instanceof HTMLInputElement) show = bindInput(control, name);
  else if (control.dataset.range) show = buildStepper(control, name);
  watch(["settings"], () => show(state.settings[name]));
}

watch(["settings"], () => {
  for (const element of all("[data-when]")) {
    const [name, values] = (element.dataset.when ?? "").split("=");
    element.hidden = !values.split("|").includes(String(state.settings[name]));
  }
});
