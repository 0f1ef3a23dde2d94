"use strict";
addEventListener("load", () => {
  const $ = (id) => document.getElementById(id);
  const film = JSON.parse($("film").textContent);
  const sheets = $("sheets").children;
  const context = $("picture").getContext("2d");
  const last = film.steps.length - 1;
  let current = -1;
  let playing = null;

  // A step lists pairs of a box and the patch that goes there. Only a box's newest patch shows.
  function paint(from, to) {
    const newest = new Map();
    for (let step = to; step >= from; step--) {
      const pairs = film.steps[step];
      for (let at = pairs.length - 2; at >= 0; at -= 2) {
        if (!newest.has(pairs[at])) newest.set(pairs[at], pairs[at + 1]);
      }
    }
    for (const [box, patch] of [...newest].reverse()) {
      const [x, y, width, height] = film.boxes[box];
      const [sheet, left, top] = film.patches[patch];
      context.drawImage(sheets[sheet], left, top, width, height, x, y, width, height);
    }
  }

  function show(step) {
    step = Math.max(0, Math.min(last, step));
    if (step === current) return;
    paint(step > current ? current + 1 : 0, step);
    current = step;
    $("scrubber").value = step;
    $("scrubber").setAttribute("aria-valuetext", `${step} of ${last}`);
    $("counter").textContent = `${step} / ${last}`;
    $("caption").textContent = film.captions[step];
  }

  function setPlaying(frame) {
    playing = frame;
    $("play").setAttribute("aria-label", frame ? "Pause" : "Play");
    // A screen reader could not keep up with the captions while they run.
    $("caption").setAttribute("aria-live", frame ? "off" : "polite");
  }

  function pause() {
    cancelAnimationFrame(playing);
    setPlaying(null);
  }

  function play() {
    if (current === last) show(0);
    let position = current;
    let before = null;
    const advance = (now) => {
      position += (Math.min(now - (before ?? now), 250) * $("speed").value) / film.ms;
      before = now;
      if (position >= last) return seek(last);
      show(Math.floor(position));
      playing = requestAnimationFrame(advance);
    };
    setPlaying(requestAnimationFrame(advance));
  }

  function seek(step) {
    pause();
    show(step);
  }

  const toggle = () => (playing ? pause() : play());
  const back = () => seek(current - 1);
  const forward = () => seek(current + 1);
  const fullscreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.fullscreenEnabled && document.documentElement.requestFullscreen();

  const keys = {
    " ": toggle,
    ArrowLeft: back,
    ArrowUp: back,
    PageUp: back,
    ArrowRight: forward,
    ArrowDown: forward,
    PageDown: forward,
    Home: () => seek(0),
    End: () => seek(last),
    f: fullscreen,
  };
  addEventListener("keydown", (event) => {
    const forMenu = event.target.matches?.("select") && ["ArrowUp", "ArrowDown"].includes(event.key);
    if (!keys[event.key] || forMenu || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  // Space belongs to the player, even when a button has the focus.
  addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

  $("play").onclick = toggle;
  $("back").onclick = back;
  $("forward").onclick = forward;
  $("fullscreen").onclick = fullscreen;
  $("fullscreen").hidden = !document.fullscreenEnabled;
  $("scrubber").oninput = (event) => seek(Number(event.target.value));
  $("moment").onchange = (event) => event.target.value && seek(Number(event.target.value));
  $("moment").onblur = (event) => (event.target.value = "");
  for (const mark of $("marks").children) mark.onclick = () => seek(Number(mark.dataset.step));

  // Nothing moves until it is asked to, and then slowly for those who want less motion.
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) $("speed").value = "0.25";
  show(0);
});
