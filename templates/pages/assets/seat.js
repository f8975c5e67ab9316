// The private page. It knows no rules: it posts the orders so far and each click,
// and shows the parts that the judge answers with.
"use strict";

(() => {
  const byId = id => document.getElementById(id);
  const pass = location.hash.slice(1), orders = byId("orders"), choices = byId("choices");
  let viewer, queue = Promise.resolve(), waiting = 0, typing;

  // Requests go one at a time, as each starts from the answer to the last.
  function ask(action = {}) {
    waiting++;
    byId("desk").ariaBusy = "true";
    queue = queue.then(() => exchange(action)).catch(complain).finally(() => { byId("desk").ariaBusy = String(--waiting > 0); });
  }

  async function exchange(action) {
    const body = new URLSearchParams(new FormData(choices));
    for (const [name, value] of Object.entries({ pass, orders: orders.value, open: viewer ? "" : "yes", ...action })) body.set(name, value);
    const response = await fetch(location.pathname, { method: "POST", body });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    show(new DOMParser().parseFromString(text, "text/html"));
  }

  function complain(error) {
    byId("trouble").textContent = error instanceof TypeError ? byId("trouble").dataset.unreachable : error.message;
    byId("trouble").hidden = false;
    byId("verdict").replaceChildren();
  }

  function show(answer) {
    const restore = noteFocus();
    for (const part of answer.querySelectorAll("[data-fills]")) byId(part.dataset.fills).replaceChildren(...part.childNodes);
    restore();
    byId("trouble").hidden = true;
    const { added } = answer.querySelector("[data-added]").dataset;
    if (added) write(`${orders.value.trimEnd()}\n${added}`.trimStart());
    if (!viewer) open(answer.querySelector("[data-centre]").dataset);
    const chosen = byId("position").querySelector(".target") ?? byId("position").querySelector(".chosen");
    if (chosen) viewer.reveal(chosen);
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

  function undo() {
    queue = queue.then(() => write(orders.value.trimEnd().split("\n").slice(0, -1).join("\n")));
    ask();
  }

  async function copy(button) {
    orders.select();
    // The clipboard is closed to pages that are not served securely.
    const copied = await navigator.clipboard?.writeText(orders.value).then(() => true, () => false) || document.execCommand("copy");
    button.textContent = copied ? button.dataset.copied : button.dataset.uncopied;
  }

  choices.addEventListener("submit", event => {
    event.preventDefault();
    ask({ [event.submitter.name]: event.submitter.value });
  });
  choices.addEventListener("change", () => ask());
  // Enter on a box to tick would otherwise press the form's first button.
  choices.addEventListener("keydown", event => { if (event.key === "Enter" && event.target.type === "checkbox") event.preventDefault(); });
  orders.addEventListener("input", () => {
    draft(orders.value);
    byId("verdict").querySelector(".send")?.remove(); // It would send the text as it was.
    clearTimeout(typing);
    typing = setTimeout(ask, 300);
  });
  byId("undo").addEventListener("click", undo);
  byId("verdict").addEventListener("click", ({ target }) => { if (target.id === "copy") copy(target); });
  addEventListener("keydown", event => {
    if (event.target === orders) return;
    if (event.key === "Escape") ask({ clear: "piece" });
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
  });
  addEventListener("hashchange", () => location.reload());

  orders.value = draft();
  ask();
})();
