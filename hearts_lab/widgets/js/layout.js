// Where everything goes on the felt. Pure arithmetic: a scene and a size in, positions out.

const TALL = 1.4; // a card's height over its width
const INDEX = 0.31; // the part of a card's width that shows its rank and suit
const ROW_STEP = 0.5; // the part of a card's height that shows when another row covers it
const FINGER = 22; // the narrowest strip of a card that can be tapped, in pixels
const TILT = 34;

// Where each player's card lands, clockwise from the nearest, in card widths and in steps down.
const TRICK_SPOTS = {
  // Where the table is too low for one card above another, four go side by side.
  low: [
    [-0.55, 1],
    [-1.65, 0],
    [0.55, -1],
    [1.65, 0],
  ],
  2: [
    [0.2, 1],
    [-0.2, -1],
  ],
  3: [
    [0, 1],
    [-1.1, -0.6],
    [1.1, -0.6],
  ],
  4: [
    [0, 1],
    [-1.12, 0],
    [0, -1],
    [1.12, 0],
  ],
  5: [
    [0, 1],
    [-1.12, 0.8],
    [-0.56, -1],
    [0.56, -1],
    [1.12, 0.8],
  ],
  6: [
    [0, 1],
    [-1.12, 0.9],
    [-1.12, -0.9],
    [0, -1],
    [1.12, -0.9],
    [1.12, 0.9],
  ],
};

/** The size of a hand's cards and rows. It depends on the hand as dealt, so it stays put. */
function block(dealt, room, widest, leastStep) {
  const oneRow = Math.min(widest, room / (1 + INDEX * Math.max(dealt - 1, 0)));
  const fits = oneRow >= widest * 0.72 && (room - oneRow) / Math.max(dealt - 1, 1) >= leastStep;
  const size = fits ? oneRow : Math.min(widest * 0.88, room);
  const perRow = fits ? dealt : 1 + Math.floor((room - size) / Math.max(leastStep, size * INDEX));
  const rows = Math.ceil(dealt / Math.max(perRow, 1));
  return { room, size, perRow, height: dealt ? size * TALL * (1 + ROW_STEP * (rows - 1)) : 0 };
}

function pile(dealt, room, size) {
  return {
    room: Math.min(room, size * Math.max(2.7, dealt * 0.18)),
    size,
    perRow: dealt,
    height: dealt ? size * TALL : 0,
  };
}

/** Lays cards out in rows that end at `bottom`. A full fan's ends droop by `bend` card widths. */
function spread(count, { room, size, perRow }, x, bottom, { gap = 1.06, bend = 0, tilt = 0 }) {
  const rows = Math.ceil(count / perRow);
  const across = Math.ceil(count / rows);
  const step = Math.min(size * gap, (room - size) / Math.max(across - 1, 1));
  const radius = bend && rows === 1 ? (room - size) ** 2 / (8 * bend * size) : Infinity;
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / across);
    const inRow = Math.min(across, count - row * across);
    const offset = (place - row * across - (inRow - 1) / 2) * step;
    const last = place - row * across === inRow - 1;
    return {
      x: x + offset,
      y: bottom - size * TALL * (0.5 + ROW_STEP * (rows - 1 - row)) + offset ** 2 / (2 * radius),
      size,
      angle: (offset / radius) * (180 / Math.PI),
      tilt,
      z: place,
      showsAcross: last ? 1 : Math.min(1, step / size),
      showsDown: row === rows - 1 ? 1 : ROW_STEP,
    };
  });
}

/** How many opponents sit along the far edge. Any others sit left and right of the trick. */
function farSeats(players, narrow) {
  if (players === 2 || (narrow && players <= 4)) return players - 1;
  return players - 3;
}

export function layOut(scene, { width, height, em }, tilted) {
  // In a lesson the trick matters as much as the hand, so the hands give up some room.
  const lesson = scene.layout === "lesson";
  const cardWidth = Math.min((height * (lesson ? 0.26 : 0.29)) / TALL, width / 5.2);
  const centre = { x: width / 2, y: height / 2 };
  if (scene.row) {
    const shape = block(scene.row.length, width - 32, cardWidth * 1.35, FINGER);
    const poses = spread(scene.row.length, shape, centre.x, centre.y + shape.height / 2, {});
    return {
      centre,
      seats: [],
      cards: poses.map((pose, n) => ({ ...pose, code: scene.row[n], zone: "row" })),
    };
  }
  if (!scene.hands) return { centre, seats: [], cards: [] };

  const players = scene.hands.length;
  const narrow = width < 520 && scene.dealt > 0;
  const far = farSeats(players, narrow);
  const plate = em * (width <= 640 && scene.totals ? 1.8 : 0.9);
  const seatAt = (place) => (scene.bottom + place) % players;
  const shapeOf = (place, room, tallest = Infinity) => {
    if (!Array.isArray(scene.hands[seatAt(place)]))
      return pile(scene.dealt, room, cardWidth * 0.52);
    let widest = cardWidth * (scene.large ? 0.9 : narrow && !lesson ? 0.62 : 0.7);
    while (widest > FINGER && block(scene.dealt, room, widest, 0).height > tallest) widest *= 0.95;
    return block(scene.dealt, room, widest, 0);
  };

  const near = block(
    scene.dealt,
    width - (tilted && !narrow ? cardWidth * 1.3 : 16),
    cardWidth,
    FINGER,
  );
  const farRoom = Math.min(width / Math.max(far, 1) - 10, players === 2 ? width : width * 0.56);
  const firstFar = far === players - 1 ? 1 : 2;
  const farShape = shapeOf(firstFar % players, farRoom);
  const farBottom = far ? (lesson ? 7 : 11) + Math.max(farShape.height, plate) : 0;
  const nearBottom = height - plate - 3;

  const trickTop = farBottom + plate + 4;
  const trickRoom =
    nearBottom -
    near.height -
    (scene.dealt ? near.size * (tilted ? 0.3 : 0.12) : plate + 8) -
    trickTop;
  const fewCards = lesson || scene.dealt <= 5;
  const low = players === 4 && !tilted && !narrow && trickRoom < cardWidth * TALL * 1.9;
  const spots = TRICK_SPOTS[low ? "low" : players];
  const size = Math.min(
    cardWidth * (scene.dealt ? 0.95 : 1.1),
    trickRoom / TALL / (low ? (scene.large ? 1.12 : 1.3) : 1.55),
    width / (far === players - 1 ? 4 : low ? (fewCards ? 10 : 14) : 7.2),
  );
  const stepDown = Math.min(
    trickRoom / 2 - (size * TALL) / 2,
    size * TALL * (tilted ? 0.44 : 0.56),
  );
  centre.y = trickTop + trickRoom / 2;

  const sideRoom = Math.min(
    (width - size * (low ? (fewCards ? 4.5 : 5.4) : 3.3)) / 2 - 14,
    width * 0.325,
  );
  const seats = [];
  const cards = [];
  for (let place = 0; place < players; place++) {
    const seat = seatAt(place);
    const hand = scene.hands[seat];
    const open = Array.isArray(hand);
    let [shape, x, bottom] = [near, centre.x, nearBottom];
    if (place >= firstFar && place < firstFar + far) {
      [shape, x, bottom] = [farShape, (width * (place - firstFar + 0.5)) / far, farBottom];
    } else if (place > 0) {
      shape = shapeOf(place, sideRoom, far ? trickRoom + plate : trickRoom);
      const side = place === 1 ? -1 : 1;
      [x, bottom] = [
        centre.x + side * (centre.x - sideRoom / 2 - 8),
        centre.y + shape.height / 2 - plate / 2,
      ];
    }
    const style =
      place === 0
        ? { gap: scene.dealt > 7 ? 0.72 : 1.08, bend: tilted && !narrow ? 0.22 : 0 }
        : { gap: open ? 1.06 : 0.2, bend: tilted && !open ? 0.12 : 0, tilt: tilted ? TILT / 2 : 0 };
    const lift = place === 0 && style.bend ? near.size * 0.2 : 0;
    spread(open ? hand.length : hand, shape, x, bottom - lift, style).forEach((pose, n) => {
      cards.push({
        ...pose,
        z: pose.z + (place ? 0 : 60),
        code: open ? hand[n] : null,
        zone: seat,
        seat,
        place: n,
      });
    });
    seats[seat] = {
      x,
      y: bottom - shape.height / 2,
      plateY: bottom + plate * 0.18,
      size: shape.size,
    };
  }

  scene.trick.forEach(([seat, code], place) => {
    const [across, down] = spots[(seat - scene.bottom + players) % players];
    // A thrown card never lands quite straight.
    const angle = tilted ? ((code.charCodeAt(0) * 7 + code.charCodeAt(1)) % 11) - 5 : 0;
    const pose = { x: centre.x + across * size, y: centre.y + down * stepDown, size, angle };
    const showsDown = down < 0 && !low ? ROW_STEP : 1;
    cards.push({
      ...pose,
      tilt: tilted ? TILT : 0,
      z: 45 + Math.round(down * 5),
      showsDown,
      code,
      zone: "trick",
      seat,
      place,
    });
  });
  return { centre, seats, cards };
}
