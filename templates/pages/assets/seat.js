// The private page. It knows no rules: it posts the orders so far and each click,
// and shows the parts that the judge answers with.
"use strict";

(() => {
  const byId = id => document.getElementById(id);
  const pass = location.hash.slice(1), orders = byId("orders"), choices = byId("choices");
  const requests = new Requests(byId("desk"), complain), ticks = new Ticks(choices), additions = [];
  let viewer, typing;

  function ask(action = {}, prepare) {
    withdraw();
    requests.add(() => exchange(action), prepare);
  }

  async function exchange(action) {
    const body = new URLSearchParams(new FormData(choices)), checked = orders.value, answered = ticks.posting();
    for (const [name, value] of Object.entries({ pass, orders: checked, open: viewer ? "" : "yes", ...action })) body.set(name, value);
    const answer = await Requests.post(location.pathname, body), isOld = orders.value !== checked || requests.waiting > 1;
    // The player has chosen another language since this link was sent.
    const { ownShell } = answer.querySelector("[data-added]").dataset;
    if (ownShell) return location.replace(ownShell + location.hash);
    show(answer, "click" in action || "select" in action || "add" in action);
    answered();
    if (isOld) withdraw();
  }

  // Until the judge has checked just what the box shows, there is nothing to send.
  function withdraw() {
    const checking = Object.assign(document.createElement("button"), { disabled: true, textContent: byId("verdict").dataset.checking });
    byId("verdict").querySelector(".send")?.replaceChildren(checking);
  }

  function complain(error) {
    byId("trouble-text").textContent = error instanceof Refused ? error.message : byId("trouble").dataset.unreachable;
    byId("retry").hidden = error.isFinal === true;
    byId("trouble").hidden = false;
    // A phone's keyboard may hide that, so it is said under the box too.
    byId("verdict").replaceChildren(Object.assign(document.createElement("p"), { className: "notice", textContent: byId("trouble-text").textContent }));
  }

  function show(answer, followsChoice) {
    const restore = noteFocus();
    for (const part of answer.querySelectorAll("[data-fills]")) byId(part.dataset.fills).replaceChildren(...part.childNodes);
    restore();
    byId("trouble").hidden = true;
    const { added, dropped } = answer.querySelector("[data-added]").dataset;
    if (added) additions.push(added);
    const kept = orders.value.split("\n").filter((line) => !dropped || line.trim() !== dropped).join("\n");
    if (added) write(`${kept.trimEnd()}\n${added}`.trimStart());
    if (!viewer) open(answer.querySelector("[data-centre]").dataset);
    const chosen = byId("position").querySelector(".target") ?? byId("position").querySelector(".chosen");
    const owed = added && byId("position").querySelector(".owed");
    if (chosen || owed) viewer.reveal(chosen || owed);
    if (choices.querySelector("[role=alert]") || owed || followsChoice && !added && chosen) showChoices();
  }

  // On a phone they lie under the map, and elsewhere they scroll by themselves.
  function showChoices() {
    choices.scrollTop = 0;
    if (getComputedStyle(byId("play")).display !== "contents") byId("play").scrollIntoView();
  }

  // The choices are made anew by each answer, which would lose the keyboard's place.
  function noteFocus() {
    const focused = document.activeElement, wasInside = choices.contains(focused);
    const opened = [...choices.querySelectorAll("details[open]")].map(details => details.id);
    return () => {
      for (const id of opened) byId(id)?.setAttribute("open", "");
      const twin = [...choices.elements].find(({ name, value }) => name === focused.name && value === focused.value);
      if (wasInside) (twin ?? byId("viewer")).focus({ preventScroll: true });
    };
  }

  function open({ width, height, centre }) {
    // A cell is 100 units, and starts wide enough for a finger, or for its names to be read.
    const leastScale = innerWidth < 600 ? 0.38 : 0.52;
    byId("desk").hidden = false;
    viewer = new Viewer(byId("viewer"), +width, +height);
    viewer.zoomTo(leastScale / viewer.fit);
    const cursor = new Cursor(viewer, byId("cursor-place"), place => ask({ click: place }));
    cursor.moveTo(cursor.find(centre));
    viewer.centreOn(cursor.cell);
  }

  // A draft outlives a reload, but not its tab. A browser may refuse to keep it.
  function draft(text) {
    try {
      if (text !== undefined) sessionStorage.setItem(pass, text);
      return sessionStorage.getItem(pass) ?? "";
    } catch {
      return "";
    }
  }

  function write(text) {
    orders.value = text && `${text}\n`;
    draft(orders.value);
  }

  // It takes back the last line, or all those that one click added.
  function undo() {
    ask({}, () => {
      const text = orders.value.trimEnd(), added = additions.length && `\n${text}`.endsWith(`\n${additions.at(-1)}`) ? additions.pop() : "";
      write(text.split("\n").slice(0, -added.split("\n").length).join("\n"));
    });
  }

  async function copy(button) {
    const { text } = button.dataset;
    orders.select();
    // The clipboard is closed to pages that are not served securely.
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false) || copyByEvent(text);
    button.textContent = copied ? button.dataset.copied : button.dataset.uncopied;
  }

  function copyByEvent(text) {
    const fill = event => { event.clipboardData.setData("text/plain", text); event.preventDefault(); };
    addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill);
    return copied;
  }

  choices.addEventListener("submit", event => {
    event.preventDefault();
    if (event.submitter.ariaDisabled !== "true") ask({ [event.submitter.name]: event.submitter.value });
  });
  choices.addEventListener("change", () => ask());
  // Enter on a box to tick would otherwise press the form's first button.
  choices.addEventListener("keydown", event => { if (event.key === "Enter" && event.target.type === "checkbox") event.preventDefault(); });
  orders.addEventListener("input", () => {
    draft(orders.value);
    withdraw();
    clearTimeout(typing);
    typing = setTimeout(ask, 300);
  });
  byId("undo").addEventListener("click", undo);
  byId("retry").addEventListener("click", () => requests.retry());
  byId("verdict").addEventListener("click", ({ target }) => { if (target.id === "copy") copy(target); });
  addEventListener("keydown", event => {
    if (event.target === orders) return;
    if (event.key === "Escape") ask({ clear: "piece" });
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
  });
  addEventListener("hashchange", () => location.reload());

  // In local play, the way back to the letters leads to those of this game.
  const letters = byId("latest")?.href;
  for (const link of document.links) if (link.href === letters) link.search = new URLSearchParams({ game: pass.split(".")[0] });

  orders.value = draft();
  ask();
})();
