// Turns an SVG element on the page into an SVG or PNG file.

const PNG_WIDTH = 1200;

/** The styles that are copied into attributes, each with its default value, which is left out. */
const SHAPE_STYLES = {
  fill: "",
  "fill-opacity": "1",
  stroke: "none",
  "stroke-width": "1px",
  "stroke-opacity": "1",
  "stroke-dasharray": "none",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "shape-rendering": "auto",
};
const TEXT_STYLES = { "font-family": "", "font-size": "", "font-weight": "400" };

/** A standalone SVG file. Computed styles become attributes, which every program can read. */
export function svgFile(svg: SVGSVGElement): Blob {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, index) => {
    element.removeAttribute("class");
    if (element.tagName === "title") return;
    const style = getComputedStyle(originals[index] ?? svg);
    if (style.display === "none") return element.remove();
    const own = element.tagName === "g" ? {} : SHAPE_STYLES;
    const styles = { opacity: "1", ...own, ...(element.tagName === "text" && TEXT_STYLES) };
    for (const [name, defaultValue] of Object.entries(styles)) {
      const value = style.getPropertyValue(name);
      if (value !== defaultValue)
        element.setAttribute(name, value.replace("crispedges", "crispEdges"));
    }
  });
  const { width, height } = svg.viewBox.baseVal;
  copy.removeAttribute("class");
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

export async function pngFile(svg: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(svg));
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = PNG_WIDTH;
  canvas.height = Math.round((PNG_WIDTH * image.height) / image.width);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG was made"))));
  });
}
