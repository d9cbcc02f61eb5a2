import { surfaces } from "../text/surfaces";
import { newPen } from "./canvas";
import type { Edit, Material } from "./edits";
import { MATERIALS } from "./materials";
import { Work } from "./work";

const ART = 1080;
const MARGIN = 60;
const FOOT = 210;

/** The finished piece on a square canvas of its own. */
export function artwork(material: Material, edits: readonly Edit[], pixels: number) {
  const { craft, painter } = MATERIALS[material];
  const art = newPen(pixels);
  painter().paint(art, new Work(craft, edits).state(), false);
  return art.canvas;
}

/** The finished piece as a framed PNG, with `caption` beneath it. */
export async function picture(
  material: Material,
  edits: readonly Edit[],
  caption: string,
): Promise<Blob> {
  const pen = newPen(ART + 2 * MARGIN, ART + MARGIN + FOOT);
  const { width, height } = pen.canvas;
  // A saved picture keeps the light colours, whatever the screen's mode.
  pen.fillStyle = "#fff6e5";
  pen.fillRect(0, 0, width, height);
  pen.save();
  pen.beginPath();
  pen.roundRect(MARGIN, MARGIN, ART, ART, 36);
  pen.strokeStyle = "#e3d7c3";
  pen.lineWidth = 10;
  pen.stroke();
  pen.clip();
  pen.drawImage(artwork(material, edits, ART), MARGIN, MARGIN);
  pen.restore();

  const display = getComputedStyle(document.documentElement).getPropertyValue("--font-display");
  const font = (size: number) => `600 ${size}px ${display || "sans-serif"}`;
  // Offline, the picture is still worth having in another face.
  await document.fonts.load(font(72), caption + surfaces.signature).catch(() => []);
  pen.font = font(72);
  pen.font = font(Math.max(30, Math.min(72, (72 * ART) / pen.measureText(caption).width)));
  pen.textAlign = "center";
  pen.fillStyle = "#241a3d";
  pen.fillText(caption, width / 2, height - 105, ART);
  pen.font = font(32);
  pen.fillStyle = "#5b35c9";
  pen.fillText(surfaces.signature, width / 2, height - 42);

  return new Promise((resolve, reject) => {
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(surfaces.noPicture))));
  });
}
