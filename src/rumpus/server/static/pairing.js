// The codes that let a phone in, and the list of those that are.

import { all, byId, make, refill, write } from "./lib/dom.js";
import { post, state, watch } from "./lib/link.js";

watch(["pairing"], () => {
  const pairing = state.pairing;
  for (const element of all("[data-lan]")) element.hidden = (element.dataset.lan === "on") !== (pairing !== null);
  if (!pairing) return;
  for (const picture of all(".qr")) Object.assign(picture, { src: `/api/pairing.svg?${Date.now()}` });
  for (const element of all(".pair-code")) element.textContent = pairing.code.replace(/\d{3}/, "$& ");
  for (const element of all(".pair-address")) element.textContent = pairing.addresses[0];
  const others = pairing.addresses.slice(1).filter((address) => !address.includes("//127."));
  write("other-addresses", others.length ? `If that does not open, try ${others.join(" or ")}.` : "");
  const phones = pairing.phones.map(({ id, name }) =>
    make("button", { onclick: () => post("/api/unpair", { id }) }, "Remove ", make("bdi", {}, name)),
  );
  refill(byId("paired"), phones);
});
