/** The poster of the night: a picture made from plain data about a finished game. */
import type { GameSummary } from "../../../generated/wire";
import { list } from "../../../language/format";
import { artwork } from "../../../surfaces";
import { newPen, type Pen } from "../../../surfaces/canvas";
import { localName } from "../../../text/names";
import { signed } from "../../../ui/cheer";
import type { Piece } from "../gallery/pieces";
import { awardReason } from "../show/reasons";
import { gallery } from "../text/gallery";
import { over } from "../text/party";
import { awardTitles, show as t } from "../text/show";

const WIDTH = 1440;
const MARGIN = 72;
const GAP = 36;
const INNER = WIDTH - 2 * MARGIN;
const MOST_PIECES = 6;
const MOST_FACES = 8;
const [NIGHT, CREAM, SUN] = ["#241a3d", "#fffaf0", "#ffc531"];
const TEAMS = ["#ff8a70", "#4fd6c8", "#ffd95e", "#c7adff"];
const PRIZES = ["#2563dc", "#0a7a78", "#965e00", "#c7267b"];

/** A strip of the poster, which paints itself from y = 0. */
interface Band {
  height: number;
  paint(pen: Pen): void;
}

export type Portraits = Map<number, CanvasImageSource>;

export async function poster(
  game: GameSummary,
  pieces: Piece[],
  portraits: Portraits,
): Promise<HTMLCanvasElement> {
  // Offline, the picture is still worth having in another face.
  await document.fonts.load(font(72)).catch(() => []);
  const names = (players: number[]) =>
    list(players.map((id) => game.players.find((player) => player.id === id)?.name ?? ""));
  const faces = (players: number[]) => players.flatMap((id) => portraits.get(id) ?? []);
  const sides = game.sides.map((side) => ({
    ...side,
    label: side.name === null ? names(side.players) : localName(side.name),
    faces: faces(side.players),
  }));
  const winner = sides[game.winners[0] ?? -1];
  const title =
    game.target !== null
      ? winner
        ? over.reached
        : over.missed
      : winner
        ? over.won(winner.label, winner.name === null)
        : over.tie;
  const most = Math.max(1, game.target ?? 0, ...sides.map((side) => side.score));
  const bands = [
    line(t.posterHeading, 46, CREAM),
    line(title, 150, SUN),
    huddle(winner?.faces ?? sides.flatMap((side) => side.faces)),
    ...[...sides].sort((a, b) => b.score - a.score).map((side) => lane(side, side.score / most)),
    ...rows(best(pieces), pieces.length === 4 ? 2 : 3).map(wall),
    ...rows(game.awards, 2).map((pair, row) => ({
      height: 210,
      paint(pen: Pen) {
        const width = (INNER - GAP) / 2;
        pair.forEach((award, place) => {
          const x = pair.length === 1 ? (WIDTH - width) / 2 : MARGIN + place * (width + GAP);
          const [face] = award.players.length <= 2 ? faces(award.players) : [];
          const left = x + (face ? 180 : 30);
          const room = x + width - 24 - left;
          box(pen, x, 0, width, 210, PRIZES[2 * row + place] ?? NIGHT);
          if (face) pen.drawImage(face, x + 20, 30, 144, 144);
          write(pen, awardTitles[award.kind], left, 48, 38, CREAM, room, "left");
          write(pen, names(award.players), left, 108, 58, CREAM, room, "left");
          write(pen, awardReason(award), left, 166, 32, CREAM, room, "left");
        });
      },
    })),
  ];
  const height = bands.reduce((sum, band) => sum + band.height + GAP, 2 * MARGIN - GAP);
  const pen = newPen(WIDTH, height);
  rays(pen);
  pen.translate(0, MARGIN);
  for (const band of bands) {
    band.paint(pen);
    pen.translate(0, band.height + GAP);
  }
  return pen.canvas;
}

/** Those with the most votes, and then those that had the most work. */
const best = (pieces: Piece[]) =>
  [...pieces]
    .sort((a, b) => (b.votes ?? 0) - (a.votes ?? 0) || b.edits.length - a.edits.length)
    .slice(0, MOST_PIECES);

const rows = <Item>(items: Item[], each: number) =>
  items.flatMap((_, place) => (place % each ? [] : [items.slice(place, place + each)]));

const line = (text: string, size: number, colour: string): Band => ({
  height: size,
  paint: (pen) => write(pen, text, WIDTH / 2, size / 2, size, colour, INNER),
});

function huddle(all: CanvasImageSource[]): Band {
  const faces = all.slice(0, MOST_FACES);
  const size = Math.min(230, INNER / faces.length);
  const left = (WIDTH - size * faces.length) / 2;
  return {
    height: size,
    paint(pen) {
      for (const [place, face] of faces.entries()) {
        pen.drawImage(face, left + place * size, 0, size, size);
      }
    },
  };
}

function lane(
  side: { team: number; label: string; score: number; faces: CanvasImageSource[] },
  share: number,
): Band {
  const faces = side.faces.slice(0, 4);
  const width = 560 + Math.max(0, share) * (INNER - 560 - 4 * 70 - 30);
  return {
    height: 96,
    paint(pen) {
      box(pen, MARGIN, 0, INNER, 96, "#0d072288");
      box(pen, MARGIN, 0, width, 96, TEAMS[side.team] ?? SUN);
      write(pen, side.label, MARGIN + 30, 50, 54, NIGHT, width - 240, "left");
      write(pen, signed(side.score), MARGIN + width - 30, 50, 66, NIGHT, 160, "right");
      for (const [place, face] of faces.entries()) {
        pen.drawImage(face, MARGIN + width + 10 + place * 70, 6, 84, 84);
      }
    },
  };
}

/** A row of pieces, pinned up a little askew. */
function wall(pieces: Piece[], row: number): Band {
  const size = (INNER - 2 * GAP) / 3;
  const art = size - 36;
  const height = size + 92;
  return {
    height: height + 20,
    paint(pen) {
      pieces.forEach(({ material, edits, word, maker }, place) => {
        pen.save();
        pen.translate(WIDTH / 2 + (place - (pieces.length - 1) / 2) * (size + GAP), 10);
        pen.rotate((place + row) % 2 ? 0.025 : -0.025);
        box(pen, -size / 2, 0, size, height, CREAM);
        pen.drawImage(artwork(material, edits, 2 * art), -art / 2, 18, art, art);
        write(pen, word, 0, size + 16, 48, NIGHT, art);
        write(pen, gallery.by(maker), 0, size + 60, 30, "#5f5578", art);
        pen.restore();
      });
    },
  };
}

function rays(pen: Pen) {
  const { height } = pen.canvas;
  const wash = pen.createLinearGradient(0, 0, 0, height);
  wash.addColorStop(0, "#5b35c9");
  wash.addColorStop(1, "#1d1240");
  pen.fillStyle = wash;
  pen.fillRect(0, 0, WIDTH, height);
  pen.fillStyle = "#ffffff10";
  for (let ray = 0; ray < 48; ray += 2) {
    pen.beginPath();
    pen.moveTo(WIDTH / 2, 440);
    pen.arc(WIDTH / 2, 440, height + WIDTH, (ray * Math.PI) / 24, ((ray + 1) * Math.PI) / 24);
    pen.fill();
  }
}

function box(pen: Pen, x: number, y: number, width: number, height: number, colour: string) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, 28);
  pen.fill();
}

const font = (size: number) =>
  `600 ${size}px ${getComputedStyle(document.body).getPropertyValue("--font-display")}`;

/** One line, made smaller if it would be wider than `room`. */
function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  room: number,
  align: CanvasTextAlign = "center",
) {
  pen.font = font(size);
  pen.font = font(size * Math.max(0.5, Math.min(1, room / pen.measureText(text).width)));
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.fillText(text, x, y, room);
}
