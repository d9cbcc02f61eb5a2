export const freeTable = {
  title: "Free table",
  pencilHint: "Draw whatever you like",
  save: "Save the picture",
};

export const surfaces = {
  material: "Material",
  materials: { clay: "Clay", wire: "Wire", drawing: "Paper" },
  toolbar: "Tools",
  /** Short labels under icons. Ball and Roll are shapes of clay; Lay, Turn and the rest are verbs. */
  tools: {
    pencil: "Pencil",
    eraser: "Eraser",
    ball: "Ball",
    roll: "Roll",
    pull: "Pull",
    flatten: "Flatten",
    carve: "Carve",
    lay: "Lay",
    bend: "Bend",
    move: "Move",
    turn: "Turn",
    undo: "Undo",
    clear: "Clear",
  },
  hints: {
    drawing: {
      pencil: "Draw it. No letters or numbers!",
      eraser: "Rub over what should go",
    },
    clay: {
      ball: "Touch for a ball, drag outwards to grow it",
      roll: "Drag to lay a roll of clay",
      pull: "Pull the middle to stretch, the edge to pinch",
      flatten: "Push a side flat, or tap to squash",
      carve: "Tap a hole, drag a groove, circle to scoop",
      move: "Wave a piece, or drop it back on the lump",
      turn: "Drag a piece round to swing it",
    },
    wire: {
      lay: "Trace a shape and the wire follows. You have two",
      bend: "Pull any part of a wire to bend it",
      move: "Drag a wire to move or wave it",
      turn: "Drag a wire round to turn it",
    },
  },
  undoHint: "Take back the last change",
  clearHint: "Start again. Undo brings it back",
  keys: "Arrow keys move. Hold Space, or toggle Enter, to press",
  spent: {
    drawing: "This page is full. Clear it to go on",
    clay: "No more clay. Move a piece back to the saucer",
    wire: "Both wires are used up. Bend them, or undo",
  },
  full: "This piece cannot take any more changes",
  play: (label: string) => `Watch it being made: ${label}`,
  stop: (label: string) => `Skip to the end: ${label}`,
  signature: "Picknight",
  noPicture: "This browser could not make the picture.",
};
