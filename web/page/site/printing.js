// Prints pages through the browser's own dialog, which can also save them as a PDF.

import { h } from "../dom.js";
import { picture } from "../picture.js";

/** @param {string[]} pages each as SVG, measured in millimetres */
export function printPages(pages) {
  const [styles] = document.styleSheets;
  const sheets = pages.map((source) => {
    const svg = picture(source);
    svg.classList.remove("picture"); // a screen hides some names, and has another font
    const { width, height } = svg.viewBox.baseVal;
    const name = `paper-${Math.round(width)}-${Math.round(height)}`;
    styles.insertRule(`@page ${name} { size: ${width}mm ${height}mm; margin: 0 }`, styles.cssRules.length);
    return h("div", { "--page": name, "--width": `${width}mm`, "--height": `${height}mm` }, svg);
  });
  clear();
  document.body.append(h("div.printout", sheets));
  addEventListener("hashchange", clear, { once: true }); // a phone may still be printing after `afterprint`
  print();
}

function clear() {
  document.querySelector(".printout")?.remove();
}
