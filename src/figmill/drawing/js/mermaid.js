import "../bundled/js/mermaid.min.js";
import { font, serve } from "./serve.js";

const BOLD = 1; // Mermaid's style bit
let requests = 0;

// Text this narrow is never wrapped, so a line breaks only where its author broke it.
const narrow = {
  id: "narrow",
  width: (text) => text.length / 1000,
  metrics: ({ size }) => ({ ascent: size, descent: 0, lineHeight: size }),
};

await serve({
  // A fault in the source is an answer, not an error, which would cost a new process.
  async read({ source, maxTextSize, maxEdges }) {
    mermaid.initialize({ measurer: narrow, maxTextSize, maxEdges, suppressErrorRendering: true });
    try {
      const { diagramType, parse: { model } } = await mermaid.prepare(source);
      if (!model?.vertices) return { fault: `this is a diagram of type ${diagramType}, and only flowcharts are read` };
      return { model, svg: (await mermaid.render("figure", source)).svg };
    } catch (error) {
      return { fault: error.shortMessage ?? error.message, line: error.line };
    }
  },
  async render({ source }) {
    const measurer = {
      id: `request ${requests++}`, // Mermaid caches by this id, and each request brings its own font
      width: (text, { size, weight }, style) => font.width(text, size, weight >= 600 || style & BOLD),
      metrics: ({ size }) => ({ ascent: font.ascent * size, descent: font.descent * size, lineHeight: font.leading * size }),
    };
    mermaid.initialize({ measurer, output: { cssVariables: false }, suppressErrorRendering: true });
    return (await mermaid.render("figure", source)).svg;
  },
}, { maxMemoryMb: 300 }); // its search for routes between lanes settles at about 250
