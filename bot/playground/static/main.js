// The page as a whole: the seats, the controls, the guide and the two chats.

import { initial, language, words, write } from "./dom.js";
import { Pane } from "./pane.js";
import { post, watch } from "./server.js";

const byId = (id) => document.getElementById(id);
const seats = [...document.querySelectorAll(".seat")];
const panes = { group: new Pane("group", { open, alert }), private: new Pane("private", { open, alert }) };
let screen;

function show(name) {
  document.body.dataset.pane = name;
  for (const [other, pane] of Object.entries(panes)) pane.tab.setAttribute("aria-pressed", other === name);
  return panes[name];
}

function alert(text) {
  byId("alert-text").textContent = text;
  byId("alert").showModal();
}

function open(address) {
  const url = new URL(address);
  const [first, chat, ...rest] = url.pathname.split("/").filter(Boolean);
  if (url.hostname === "t.me" && first === "c") {
    show("group").reveal(Number(`-100${chat}`) === screen.chats.group.id ? Number(rest.at(-1)) : null);
  } else if (url.hostname === "t.me" && first?.toLowerCase() === screen.bot.toLowerCase()) {
    const pane = show(url.searchParams.has("startgroup") ? "group" : "private");
    pane.log.focus();
    if (url.searchParams.has("start")) pane.start(address);
  } else if (["http:", "https:"].includes(url.protocol)) {
    window.open(url, "_blank", "noopener,noreferrer");
  }
}

// Resolves to whether it was done. A control that is still at work ignores a second press.
async function direct(control, deed, body = {}) {
  if (control.hasAttribute("aria-busy")) return false;
  control.setAttribute("aria-busy", true);
  const { problem } = await post(`/table/${deed}`, body);
  control.removeAttribute("aria-busy");
  if (problem) alert(problem);
  return !problem;
}

async function mayDiscard() {
  if (!screen.touched) return true;
  const dialog = byId("confirm");
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return dialog.returnValue === "yes";
}

function followGuide() {
  const { example, hint } = screen;
  if (example) direct(byId("guide-go"), "example", { step: example.last ? 0 : example.step + 1 });
  else if ("seat" in hint) seats[hint.seat].click();
  else if (hint.control) byId(hint.control).click();
  else if (hint.message && !hint.prefill) show(hint.pane).reveal(hint.message);
  else if (screen.chats[hint.pane].closed) show(hint.pane).say(hint.prefill);
  else show(hint.pane).suggest(hint.prefill, hint.message);
}

function drawGuide({ example, hint }, before) {
  const go = byId("guide-go");
  byId("guide").hidden = !example && !hint;
  write(byId("guide-title"), example?.title ?? "");
  write(byId("guide-text"), example?.caption ?? hint?.text ?? "");
  write(go, example ? go.dataset[example.last ? "done" : "next"] : (hint?.offer ?? ""));
  go.hidden = !go.textContent;
  if (example && example.step !== before?.example?.step) {
    show(example.pane);
    for (const pane of Object.values(panes)) pane.follow();
    if (example.message) panes[example.pane].bringIntoView(example.message);
    if (example.step === 1) go.focus();
  }
}

// Keeps the hinted card in view and, once it has been answered, goes back to the newest message.
function trackHint(hint, before) {
  if (hint?.message === before?.message && hint?.pane === before?.pane && hint?.button === before?.button) return;
  if (before?.message && (hint?.pane !== before.pane || !hint.message)) panes[before.pane].follow();
  if (hint?.message) panes[hint.pane].bringIntoView(hint.message);
}

function draw(next) {
  if (next.language !== language) return location.reload();
  const before = screen;
  screen = next;
  seats.forEach((seat, place) => {
    const { name, role, moves } = screen.cast[place];
    write(seat.querySelector("b"), name);
    write(seat.querySelector("small"), role);
    write(seat.querySelector(".avatar"), initial(name));
    seat.querySelector(".move").hidden = !moves;
    seat.setAttribute("aria-pressed", place === screen.seat);
  });
  for (const [name, on] of Object.entries(screen.switches)) byId(name).setAttribute("aria-checked", on);
  for (const [name, pane] of Object.entries(panes)) {
    pane.draw(screen.chats[name], screen, screen.hint?.pane === name ? screen.hint : null);
  }
  drawGuide(screen, before);
  if (!screen.example) trackHint(screen.hint, before?.hint);
  if (!before) wireControls();
  if (!before && screen.way === "solo") show("private");
}

function wireControls() {
  const press = (control, act) => (control.onclick = () => act(control));
  const afresh = async (control, text, way) => {
    if ((await mayDiscard()) && (await direct(control, "afresh", { text, way }))) show(way === "solo" ? "private" : "group");
  };
  const unfold = (open) => byId("more").setAttribute("aria-expanded", open);

  seats.forEach((control, seat) => press(control, () => direct(control, "sit", { seat })));
  for (const [name, pane] of Object.entries(panes)) press(pane.tab, () => show(name));
  for (const name of Object.keys(screen.switches)) {
    press(byId(name), (control) => direct(control, name, { on: !screen.switches[name] }));
  }
  press(byId("example"), async (control) => (await mayDiscard()) && direct(control, "example", { step: 1 }));
  press(byId("day"), async (control) => (await direct(control, "day")) && panes[document.body.dataset.pane].toast(words.day));
  for (const control of document.querySelectorAll("[data-way]")) press(control, () => afresh(control, language, control.id));
  for (const control of document.querySelectorAll("[data-language]")) {
    press(control, () => afresh(control, control.dataset.language, screen.way));
  }
  press(byId("guide-go"), followGuide);
  press(byId("guide-close"), (control) => direct(control, screen.example ? "example" : "hints"));

  const root = document.documentElement.dataset;
  byId("dark").setAttribute("aria-checked", root.theme === "dark");
  press(byId("dark"), (control) => {
    root.theme = root.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", root.theme);
    control.setAttribute("aria-checked", root.theme === "dark");
  });

  const unfolded = () => byId("more").getAttribute("aria-expanded") === "true";
  const fold = () => {
    if (unfolded() && byId("controls").contains(document.activeElement)) byId("more").focus();
    unfold(false);
  };
  document.addEventListener("click", ({ target }) => {
    if (target.closest("#more")) unfold(!unfolded());
    else if (!target.closest("[role=switch]")) fold();
  });
  document.addEventListener("keydown", (event) => {
    const seat = event.altKey && !event.ctrlKey && seats[event.code.match(/^Digit(\d)$/)?.[1] - 1];
    if (event.key === "Escape") fold();
    if (!seat) return;
    event.preventDefault();
    seat.click();
  });
}

watch(draw, (online) => (byId("offline").hidden = online));
