"use strict";
const one = (selector, within = document) => within.querySelector(selector);
const colours = one("main").dataset.palette.split(" ");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const batch = 120;

function element(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function polygonsOf(hex) {
  let at = 0;
  const next = () => parseInt(hex.slice(at, (at += 2)), 16);
  return Array.from({ length: next() }, () => {
    const length = next(), fill = colours[next()];
    return { fill, points: Array.from({ length }, () => [2 * next(), 255 - next()]) };
  });
}

function framesOf(state) {
  return state.dataset.frames.split(" ").map((frame) => {
    const [hex, ms] = frame.split(":");
    return { polygons: polygonsOf(hex), ms: Number(ms) };
  });
}

// An object is seen close up, in one box for all its states and frames so that nothing jumps.
function viewBoxOf({ figure, states }) {
  if (figure.classList.contains("scene")) return "0 0 510 255";
  let [left, top, right, bottom] = [510, 255, 0, 0];
  for (const { polygons } of states.flatMap(framesOf)) {
    for (const [x, y] of polygons.flatMap((polygon) => polygon.points)) {
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
  }
  const height = 1.15 * Math.max(bottom - top, (right - left) / 2, 48);
  return `${(left + right) / 2 - height} ${(top + bottom - height) / 2} ${2 * height} ${height}`;
}

function canvasFor(picture) {
  picture.viewBox ??= viewBoxOf(picture);
  return shape("svg", { viewBox: picture.viewBox, "fill-rule": "evenodd" });
}

// Shows the frames in turn, in place of whatever the canvas was playing.
function play(canvas, frames, number = 0) {
  clearTimeout(canvas.timer);
  const { polygons = [], ms = 0 } = frames[number] ?? {};
  canvas.replaceChildren(...polygons.map((polygon) => shape("polygon", polygon)));
  if (ms > 0 && frames.length > 1 && !calm.matches)
    canvas.timer = setTimeout(play, ms, canvas, frames, (number + 1) % frames.length);
  return canvas;
}

function frameItem(picture, frame) {
  const item = element("li", `${frame.polygons.length} polygons`);
  if (frame.ms > 0) item.append(`, ${frame.ms} ms`);
  item.prepend(play(canvasFor(picture), [frame]));
  return item;
}

function enlarge(picture) {
  const dialog = one("dialog"), body = one("div", dialog);
  const canvas = play(canvasFor(picture), framesOf(picture.state));
  one("h2").textContent = picture.name;
  body.className = picture.figure.className;
  body.replaceChildren(canvas);
  for (const state of picture.states) {
    const list = element("ol");
    list.append(...framesOf(state).map((frame) => frameItem(picture, frame)));
    body.append(element("h3", state.textContent), list);
  }
  dialog.onclose = () => play(canvas, []);
  dialog.showModal();
}

// Only what is in view holds polygons and timers.
const inView = new IntersectionObserver((entries) => {
  for (const { target: { picture }, isIntersecting } of entries)
    play(picture.canvas, isIntersecting ? framesOf(picture.state) : []);
}, { rootMargin: "400px" });

function furnish(picture) {
  const { figure, states } = picture, opener = element("button");
  picture.canvas = opener.appendChild(canvasFor(picture));
  picture.state = one('[aria-pressed="true"]', figure);
  opener.setAttribute("aria-label", `Enlarge ${picture.name}`);
  opener.onclick = () => enlarge(picture);
  for (const state of states) {
    const count = state.dataset.frames.split(" ").length;
    if (count > 1) state.dataset.count = count;
    state.onclick = () => {
      for (const other of states) other.setAttribute("aria-pressed", other === state);
      play(picture.canvas, framesOf((picture.state = state)));
    };
  }
  figure.prepend(opener);
  inView.observe(Object.assign(figure, { picture }));
}

const pictures = Array.from(document.querySelectorAll("figure"), (figure) => {
  const name = figure.firstChild.textContent, states = [...figure.lastChild.children];
  const stateNames = states.map((state) => state.textContent).filter((text) => text !== "default");
  if (states.some((state) => state.dataset.frames.includes(" "))) figure.classList.add("animated");
  else if (stateNames.length === 0) figure.classList.add("plain");
  return { figure, name, states, words: [name, ...stateNames].join(" ").toLowerCase() };
});

let found = [], listed = 0;

// The list grows as its end comes near. Watching afresh asks again whether it still is.
const nearTheEnd = new IntersectionObserver((entries) => {
  if (entries.at(-1).isIntersecting && listed < found.length) listMore();
}, { rootMargin: "800px" });

function listMore() {
  for (const picture of found.slice(listed, (listed += batch))) {
    if (!picture.canvas) furnish(picture);
    picture.figure.hidden = false;
  }
  nearTheEnd.disconnect();
  nearTheEnd.observe(one("footer"));
}

function search() {
  for (const { figure } of found.slice(0, listed)) figure.hidden = true;
  const wanted = one("input").value.toLowerCase().split(/\s+/), kind = one("select").value;
  found = pictures.filter(({ figure, words }) =>
    (!kind || figure.classList.contains(kind)) && wanted.every((word) => words.includes(word)));
  const all = `${pictures.length} picture${pictures.length === 1 ? "" : "s"}`;
  one("output").value = found.length === pictures.length ? all : `${found.length} of ${all}`;
  listed = 0;
  listMore();
  scrollTo(0, 0);
}

one("header").oninput = search;
search();
