// Shows a replay's turns one at a time. The page holds them all, so this fetches
// nothing but pictures, and works from a disk.
"use strict";

(() => {
  const byId = id => document.getElementById(id);
  const frames = [...document.querySelectorAll(".frame")];
  const position = byId("position"), slider = byId("slider"), ground = position.previousElementSibling;
  const viewer = new Viewer(byId("viewer"), +ground.getAttribute("width"), +ground.getAttribute("height"));
  const last = frames.length - 1, pace = 1600;
  const pictureOf = frame => frame.querySelector("figure img:last-child");
  let current = 0, timer = null;

  function show(number) {
    current = Math.max(0, Math.min(last, number));
    const frame = frames[current];
    for (const other of frames) other.classList.toggle("current", other === frame);
    frame.parentElement.scrollTop = 0;
    position.src = pictureOf(frame).src;
    checkMap();
    position.alt = pictureOf(frame).alt;
    if (current < last) pictureOf(frames[current + 1]).loading = "eager";
    slider.value = current;
    byId("turn").textContent = frame.querySelector("h2").textContent;
    slider.setAttribute("aria-valuetext", byId("turn").textContent);
    byId("count").textContent = `${current} / ${last}`;
    for (const tab of document.querySelectorAll("#viewpoints a, .languages a")) tab.hash = frame.id;
  }

  function checkMap() {
    const layers = [ground, position];
    viewer.element.ariaBusy = String(layers.some(layer => !layer.complete));
    byId("no-map").hidden = !layers.some(layer => layer.complete && !layer.naturalWidth);
  }

  function retry() {
    for (const layer of [ground, position]) layer.setAttribute("src", layer.src);
    checkMap();
  }

  function go(number) {
    // From far down one turn's log, the next is read from its start.
    const steps = slider.parentElement.getBoundingClientRect(), story = frames[0].parentElement.getBoundingClientRect();
    if (story.left < steps.right && story.top < steps.top) scrollBy(0, story.top - steps.bottom);
    show(number);
    history.replaceState(null, "", `${location.pathname}#${frames[current].id}`);
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    byId("play").textContent = byId("play").dataset.play;
  }

  function advance() {
    go(current + 1);
    if (current === last) pause();
  }

  function playOrPause() {
    if (timer) return pause();
    timer = setInterval(advance, pace);
    byId("play").textContent = byId("play").dataset.pause;
    if (current === last) go(0); else advance();
  }

  function step(number) {
    pause();
    go(number);
  }

  const keys = { ArrowLeft: () => step(current - 1), ArrowRight: () => step(current + 1), Home: () => step(0), End: () => step(last), " ": playOrPause };
  addEventListener("keydown", event => {
    const pressesControl = event.key === " " && event.target.closest("button, summary");
    if (event.ctrlKey || event.metaKey || event.altKey || pressesControl) return;
    if (viewer.press(event)) return event.preventDefault();
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });
  byId("back").addEventListener("click", keys.ArrowLeft);
  byId("forward").addEventListener("click", keys.ArrowRight);
  byId("play").addEventListener("click", playOrPause);
  slider.addEventListener("input", () => step(+slider.value));
  viewer.element.addEventListener("dblclick", event => viewer.zoomTo(2 * viewer.zoom, { x: event.clientX, y: event.clientY }));
  for (const layer of [ground, position]) for (const type of ["load", "error"]) layer.addEventListener(type, checkMap);
  byId("retry").addEventListener("click", retry);

  // Each viewpoint is another page, so its link carries the part of the map that is in sight.
  for (const tab of byId("viewpoints").children) tab.addEventListener("click", () => { tab.search = new URLSearchParams(viewer.sight); });
  if (location.search) {
    viewer.sight = Object.fromEntries(new URLSearchParams(location.search));
    history.replaceState(null, "", location.pathname + location.hash);
  }

  const followLink = () => show(frames.findIndex(frame => `#${frame.id}` === location.hash));
  addEventListener("hashchange", followLink);
  followLink();
})();
