// The little of a browser that PlantUML touches: elements that can be measured and written out as XML.
import { font } from "./serve.js";

const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escape = (text) => String(text).replace(/[&<>"]/g, (character) => ESCAPES[character]);

// PlantUML compares the ends of a line exactly, so every measure is a binary fraction, whose sums have no rounding error.
const exact = (length) => Math.round(length * 64) / 64;

class Element {
  attributes = {};
  children = [];
  style = {};
  textContent = "";
  ownerDocument = document;

  constructor(tagName) { this.tagName = tagName; }
  setAttribute(name, value) { this.attributes[name] = value; }
  getAttribute(name) { return this.attributes[name] ?? null; }
  appendChild(child) { if (child) this.children.push(child); return child; }
  removeChild(child) { this.children.splice(this.children.indexOf(child), 1); }

  getBBox() {
    const size = Number(this.attributes["font-size"]);
    const height = exact((font.ascent + font.descent) * size);
    return { x: 0, y: exact(-font.ascent * size), width: exact(font.width(this.textContent, size)), height };
  }

  getContext() {
    return {
      measureText(text) {
        const size = Number(/([\d.]+)px/.exec(this.font)[1]);
        const ascent = exact(font.ascent * size), descent = exact(font.descent * size);
        return {
          width: exact(font.width(text, size, /bold|[6-9]00 /.test(this.font))),
          actualBoundingBoxAscent: ascent, fontBoundingBoxAscent: ascent,
          actualBoundingBoxDescent: descent, fontBoundingBoxDescent: descent,
        };
      },
    };
  }

  toString() {
    let xml = `<${this.tagName}`;
    for (const name in this.attributes) xml += ` ${name}="${escape(this.attributes[name])}"`;
    return `${xml}>${escape(this.textContent)}${this.children.join("")}</${this.tagName}>`;
  }
}

const document = {
  createElement: (tagName) => new Element(tagName),
  createElementNS: (_namespace, tagName) => new Element(tagName),
  createProcessingInstruction: () => null,
  getElementById: () => null,
};
document.body = new Element("body");

Object.assign(globalThis, {
  document,
  window: globalThis,
  XMLSerializer: class { serializeToString(element) { return element.toString(); } },
});
Object.defineProperty(globalThis, "location", { value: { href: "about:blank", search: "" } });
