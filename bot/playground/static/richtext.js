// Telegram's entities as elements. Their offsets are in UTF-16 units, as JavaScript's are.

import { element, language, words } from "./dom.js";

const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre", blockquote: "blockquote" };
const SPANS = [["day", 86400], ["hour", 3600], ["minute", 60]];

export function moment(unix, format, now) {
  if (format === "r") {
    const [unit, size] = SPANS.find(([, size]) => Math.abs(unix - now) >= size) ?? SPANS.at(-1);
    return new Intl.RelativeTimeFormat(language).format(Math.round((unix - now) / size), unit);
  }
  const parts = {
    w: { weekday: "short" },
    d: { day: "numeric", month: "numeric", year: "2-digit" },
    D: { day: "numeric", month: "long" },
    t: { hour: "numeric", minute: "2-digit" },
    T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
  };
  return new Date(unix * 1000).toLocaleString(language, Object.assign({}, ...[...format].map((sign) => parts[sign])));
}

// Makes an element act as a button, for a click, Enter or Space.
function pressable(act) {
  const press = (event) => {
    if (event.type === "click" || ["Enter", " "].includes(event.key)) act(event);
  };
  return { role: "button", tabindex: 0, onclick: press, onkeydown: press };
}

export function spoiler(children, label = words.spoiler) {
  const open = (event) => {
    if (!node.classList.contains("folded")) return;
    event.preventDefault();
    node.classList.remove("folded");
    for (const name of ["role", "aria-label"]) node.removeAttribute(name);
  };
  const node = element("span", { class: "spoiler folded", "aria-label": label, ...pressable(open) }, ...children);
  return node;
}

// Shows its first lines until it is pressed, and folds again on the next press.
function expandableQuote(children) {
  const toggle = (event) => {
    // A link or a spoiler inside the quote takes the press for itself.
    if (event.defaultPrevented || event.target.closest("a")) return;
    event.preventDefault();
    node.setAttribute("aria-expanded", !node.classList.toggle("folded"));
  };
  const node = element("blockquote", { class: "long folded", "aria-expanded": false, ...pressable(toggle) }, ...children);
  return node;
}

function wrap(entity, text, children, pane) {
  const link = (href, act) =>
    element("a", { href, onclick: (event) => (event.preventDefault(), act()) }, ...children);
  switch (entity.type) {
    case "bot_command":
      return link("#", () => pane.say(text));
    case "url":
    case "text_link":
      return link(entity.url ?? text, () => pane.open(entity.url ?? text));
    case "mention":
    case "text_mention":
      return element("span", { class: "mention" }, ...children);
    case "spoiler":
      return spoiler(children);
    case "expandable_blockquote":
      return expandableQuote(children);
    case "date_time": {
      const { unix_time: unix, date_time_format: format } = entity;
      const attributes = { datetime: new Date(unix * 1000).toISOString(), title: moment(unix, "wDt") };
      if (format === "r") attributes["data-relative"] = unix;
      return element("time", attributes, ...(format ? [moment(unix, format, pane.now)] : children));
    }
    default:
      return element(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

// Entities come sorted, outer before inner.
export function richText(text, entities, pane) {
  const queue = [...entities];
  function read(from, to) {
    const nodes = [];
    while (queue.length && queue[0].offset < to) {
      const entity = queue.shift();
      const start = Math.max(entity.offset, from);
      const end = Math.max(start, Math.min(entity.offset + entity.length, to));
      const whole = entity.whole ?? text.slice(entity.offset, entity.offset + entity.length);
      const beyond = entity.offset + entity.length - to;
      if (beyond > 0) {
        // It overlaps the end of the entity around it, and goes on from there as another.
        queue.push({ ...entity, whole, offset: to, length: beyond });
        queue.sort((a, b) => a.offset - b.offset || b.length - a.length);
      }
      nodes.push(text.slice(from, start), wrap(entity, whole, read(start, end), pane));
      // A block ends its own line.
      from = /pre|blockquote/.test(entity.type) && text[end] === "\n" ? end + 1 : end;
    }
    return [...nodes, text.slice(from, to)];
  }
  return read(0, text.length);
}
