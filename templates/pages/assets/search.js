// Searches a static site, whose search page lists every game.
"use strict";

(() => {
  const pageSize = 25, words = document.currentScript.dataset;
  const query = new URLSearchParams(location.search);
  const asked = name => (query.get(name) ?? "").trim();
  const games = [...document.querySelectorAll(".game-list li")];
  const sidesOf = game => [...game.querySelectorAll(".side")].map(side => side.dataset);
  const name = asked("player").toLowerCase(), result = asked("result");
  // As on the served site, a whole name is not taken for a part of longer ones.
  const isWhole = games.some(game => sidesOf(game).some(side => side.player.toLowerCase() === name));

  function isMeant(side) {
    if (asked("id")) return side.id === asked("id");
    return isWhole ? side.player.toLowerCase() === name : side.player.toLowerCase().includes(name);
  }

  function matches(game) {
    const { scenario, outcome, day } = game.dataset;
    return sidesOf(game).some(side => isMeant(side) && [outcome, side.outcome, ""].includes(result)) &&
      [scenario, ""].includes(asked("scenario")) && day >= asked("from") && (!asked("to") || day <= asked("to"));
  }

  for (const field of document.querySelectorAll(".search [name]")) field.value = asked(field.name);
  const found = games.filter(matches), page = Math.max(1, parseInt(asked("page")) || 1);
  const shown = new Set(found.slice((page - 1) * pageSize, page * pageSize));
  for (const game of games) game.hidden = !shown.has(game);
  document.getElementById("no-match")?.toggleAttribute("hidden", shown.size > 0);

  const pager = Object.assign(document.createElement("nav"), { className: "pager", ariaLabel: words.pages });
  function link(textContent, rel, number) {
    query.set("page", number);
    pager.append(Object.assign(document.createElement("a"), { className: "button", textContent, rel, href: `search.html?${query}` }));
  }
  if (page > 1) link(words.first, "", 1);
  if (page * pageSize < found.length) link(words.next, "next", page + 1);
  document.querySelector("main").append(pager);
})();
