// Elements are built, never parsed from a string, so users' text stays text.

export const words = document.body.dataset;
export const language = document.documentElement.lang;

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== null) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `/static/icons.svg#${name}`);
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

// Rewriting the same words would make a screen reader say them again.
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function fillQuote(node, quote) {
  node.querySelector("span").textContent = quote.text;
  if (!node.matches(".pinned")) node.querySelector("b").textContent = quote.name;
}

export const initial = (name) => [...name][0];
