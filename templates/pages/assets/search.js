// Searches a static site, whose search page lists every game.
"use strict";

(() => {
  const pageSize = 25, words = document.currentScript.dataset;
  const query = new URLSearchParams(location.search);
  const asked = name => query.get(name) ?? "";
  const games = [...document.querySelectorAll(".game-list li")];
  const sidesOf = game => [...game.querySelectorAll(".side")].map(side => side.dataset);
  const [name, from, to] = ["player", "from", "to"].map(field => asked(field).trim()), result = asked("result");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const isMember = side => side.id > 0;
  const isDay = text => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

  function link(textContent, rel, field, value) {
    const next = new URLSearchParams(query);
    next.set(field, value);
    return make("a", { className: "button", textContent, rel, href: `search.html?${next}` });
  }

  // As on the served site, a whole name is not taken for a part of longer ones.
  function playersLike(sought) {
    const players = [...new Map(games.flatMap(sidesOf).map(side => [side.id, side])).values()];
    const like = players.filter(side => sought && foldName(side.player).includes(sought));
    const whole = like.filter(side => foldName(side.player) === sought);
    return (whole.length ? whole : like).sort((a, b) => isMember(b) - isMember(a) || a.id.localeCompare(b.id, "en", { numeric: true }));
  }

  // Gives the keys of the players who are meant, or else the problem.
  function read() {
    if ([from, to].some(day => day && !isDay(day))) return { problem: [words.badDate] };
    if (asked("id")) return { meant: [asked("id")] };
    if (!name) return ["won", "lost"].includes(result) ? { problem: [words.noName] } : {};
    const found = playersLike(foldName(name));
    if (!found.length) return { problem: [words.nobody.split("{}").join(name)] };
    if (found.length === 1 || !found.some(isMember)) return { meant: found.map(side => side.id) };
    return { problem: [words.which, ...found.slice(0, pageSize).flatMap(side => [" ", link(side.player, "", "id", side.id)])] };
  }

  const { meant, problem } = read();

  function matches(game) {
    const { scenario, title, outcome, day } = game.dataset;
    return sidesOf(game).some(side => (!meant || meant.includes(side.id)) && [outcome, side.outcome, ""].includes(result)) &&
      [scenario, title, ""].includes(asked("scenario")) && day >= from && (!to || day <= to);
  }

  const after = +/^g?(\d{1,19})$/i.exec(asked("after"))?.[1], start = games.findIndex(game => game.dataset.game === `g${after}`) + 1;
  const found = problem || (after && !start) ? [] : games.slice(start).filter(matches), shown = found.slice(0, pageSize);
  for (const field of document.querySelectorAll(".search [name]")) field.value = asked(field.name);
  for (const version of document.querySelectorAll(".languages a")) version.search = location.search;
  for (const game of games) game.hidden = !shown.includes(game);
  document.getElementById("no-match")?.toggleAttribute("hidden", Boolean(problem) || shown.length > 0);
  if (problem) {
    const notice = make("p", { className: "notice", role: "alert" });
    notice.append(...problem);
    document.querySelector(".search")?.after(notice);
    return;
  }

  const pager = make("nav", { className: "pager", ariaLabel: words.pages });
  if (after) pager.append(link(words.first, "", "after", ""));
  if (found.length > pageSize) pager.append(link(words.next, "next", "after", shown.at(-1).dataset.game));
  document.querySelector("main").append(pager);
})();
