"use strict";

const files = [...document.querySelectorAll(".file")];
const filePicker = document.getElementById("files");
const functionPicker = document.getElementById("functions");
const reasons = document.getElementById("reasons");
const statusBar = document.getElementById("status");
const hint = statusBar.textContent;

// Of the file on show, each as {element, from, to}.
let segments = [];
let steps = [];
let headings = [];

const NOTHING = { source: [], code: [], description: hint };
let lit = NOTHING;
let pinned = NOTHING;

function spanOf(element) {
  const { at, from, to } = element.dataset;
  return at === undefined ? { element, from: +from, to: +to } : { element, from: +at, to: +at + 1 };
}

function covers(outer, inner) {
  return outer.from <= inner.from && inner.to <= outer.to;
}

function within(span, items) {
  return items.filter((item) => covers(span, item)).map((item) => item.element);
}

function selectionOfCode(element) {
  const bindings = [...element.querySelectorAll(".state")].map(
    (state) => `${state.textContent}: ${state.nextElementSibling.textContent}`,
  );
  return { source: within(spanOf(element), segments), code: [element], description: bindings.join(" | ") };
}

// The smallest construct around the segment that has code of its own, with all the code inside it.
function selectionOfSource(element) {
  const segment = spanOf(element);
  let smallest = null;
  for (const step of steps) {
    if (covers(step, segment) && (!smallest || covers(smallest, step))) smallest = step;
  }
  if (!smallest) return null;
  // A function or a class owns all the space between its statements: lighting that would be a flood.
  const isWholeBody = headings.some((heading) => covers(smallest, heading));
  if (isWholeBody && !(element.textContent.trim() && segment.from === smallest.from)) return null;
  const own = steps.filter((step) => step.from === smallest.from && step.to === smallest.to);
  return {
    source: isWholeBody ? [element] : within(smallest, segments),
    code: within(smallest, isWholeBody ? own : steps),
    description: element.title,
  };
}

function selectionAt(target) {
  const element = target.closest("[data-at], [data-from]");
  if (!element) return null;
  return "at" in element.dataset ? selectionOfSource(element) : selectionOfCode(element);
}

function light(selection) {
  for (const element of [...lit.source, ...lit.code]) element.classList.remove("lit");
  lit = selection;
  for (const element of [...lit.source, ...lit.code]) element.classList.add("lit");
  statusBar.textContent = lit.description || hint;
}

function reveal(element) {
  if (!element) return;
  const pane = element.closest(".pane");
  const top = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (top < 30 || top > pane.clientHeight - 60) pane.scrollTop += top - pane.clientHeight / 3;
}

function showFunction(index) {
  const heading = headings[index];
  if (!heading) return;
  heading.element.scrollIntoView();
  within(heading, segments)[0]?.scrollIntoView();
}

function showFile(index) {
  files.forEach((file, other) => file.classList.toggle("current", other === index));
  const spans = (selector) => [...files[index].querySelectorAll(selector)].map(spanOf);
  segments = spans("[data-at]");
  steps = spans(".step");
  headings = spans("h3");
  filePicker.selectedIndex = index;
  functionPicker.replaceChildren(...headings.map((heading) => new Option(heading.element.textContent)));
  light((pinned = NOTHING));
  if (document.body.classList.contains("excerpt")) showFunction(0);
}

// The address names the file, so that a link, a reload and the back button all keep to it.
function showAddressedFile() {
  const hashes = [...filePicker.options].map(hashOf);
  showFile(Math.max(0, hashes.indexOf(location.hash)));
}

function hashOf(option) {
  return `#${encodeURIComponent(option.textContent).replaceAll("%2F", "/")}`;
}

const main = document.querySelector("main");
main.addEventListener("mouseover", (event) => light(selectionAt(event.target) ?? pinned));
main.addEventListener("mouseleave", () => light(pinned));
main.addEventListener("click", (event) => {
  light((pinned = selectionAt(event.target) ?? NOTHING));
  reveal(event.target.closest(".source") ? pinned.code[0] : pinned.source[0]);
});
filePicker.addEventListener("change", () => (location.hash = hashOf(filePicker.selectedOptions[0])));
functionPicker.addEventListener("change", () => showFunction(functionPicker.selectedIndex));
reasons.addEventListener("change", () => document.body.classList.toggle("with-reasons", reasons.checked));

if (files.length) {
  window.addEventListener("hashchange", showAddressedFile);
  showAddressedFile();
}
