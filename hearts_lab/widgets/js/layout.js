// Where everything goes on the felt. Pure arithmetic: a scene and a size in, positions out.
//
// The nearest seat has a band along the bottom, and the far seats share one along the top. The
// mat and the side seats have what is between. Each seat has room for its plate beside its cards.
import { fitHand, fitPile, spread, TALL } from "./hands.js";
import { fitMat, matWidthFor, TILT } from "./trick.js";

const MARGIN = 7;
const LEAST_TRICK_CARD = 40.5;
const MOST_EXTRA_HEIGHT = 300;
const PLATE_GAP = { beside: 12, under: 6 };
// The narrowest strip of a card that can be hit.
const STRIP = { pointer: 22, finger: 41 };

/** How many opponents sit along the far edge. Any others sit left and right of the trick. */
function farSeats(players, narrow) {
  if (players === 2 || (narrow && players <= 4)) return players - 1;
  return players - 3;
}

/** Where a plate would be cramped, each thing on it gets a line of its own. */
function fitPlate(room, scene, em, tracker) {
  const extras = [scene.totals, tracker && scene.voids].filter(Boolean).length;
  const width = em * (extras ? 8.6 : 8.3);
  if (scene.layout === "lesson" && !extras && room >= em * 9.4)
    return { width: em * 9.4, height: em * 1.45, hasFace: true };
  if (room >= em * (extras ? 7.3 : 6.3))
    return { width: Math.min(width, room), height: em * (extras ? 2.35 : 1.45) };
  return { width: room, height: em * (2.35 + extras), stacked: true };
}

/** A seat is a hand and a plate. The plate goes beside the hand if that costs little. */
function fitSeat(fit, room, plate, mayGoBeside) {
  const hand = fit(room);
  if (hand.width === 0) return { hand, plate, room, height: plate.height };
  const plateRoom = plate.width + PLATE_GAP.beside;
  // With as much room left on its other side, the hand can stay in the middle.
  const choices = [
    { roomLeft: room - 2 * plateRoom, leastWidth: hand.width * 0.75 },
    { roomLeft: room - plateRoom, leastWidth: hand.width * 0.65 },
  ];
  for (const { roomLeft, leastWidth } of mayGoBeside ? choices : []) {
    const narrower = fit(roomLeft);
    const keepsItsCards = narrower.rows === hand.rows && narrower.size >= hand.size * 0.9;
    if (keepsItsCards && roomLeft > hand.size * 2 && narrower.width >= leastWidth) {
      const height = Math.max(narrower.height, plate.height);
      return { hand: narrower, plate, room, height, beside: true };
    }
  }
  return { hand, plate, room, height: hand.height + PLATE_GAP.under + plate.height };
}

/** The centres of a seat's hand and plate. `side` is -1 for a plate on the left, or 1. */
function placeSeat({ hand, plate, room, height, beside }, x, top, side = -1) {
  if (!beside) {
    const plateY = top + height - plate.height / 2;
    return { hand, x, y: top + hand.height / 2, plate: { ...plate, x, y: plateY, side: 0 } };
  }
  const reach = hand.width / 2 + PLATE_GAP.beside + plate.width;
  const handX = x - side * Math.max(0, reach - room / 2);
  const plateX = handX + side * (reach - plate.width / 2);
  const y = top + height / 2;
  return { hand, x: handX, y, plate: { ...plate, x: plateX, y, side } };
}

function rowLayout({ row }, { width, height }, cardWidth) {
  const centre = { x: width / 2, y: height / 2 };
  const limits = {
    room: width - 32,
    tallest: height - 32,
    widest: cardWidth * 1.35,
    spacing: 1.06,
  };
  const poses = spread(row.length, row.length, fitHand(row.length, limits), centre, 0);
  const cards = poses.map((pose, n) => ({ ...pose, z: n, code: row[n], zone: "row" }));
  return { centre, seats: [], cards };
}

/** Each seat, clockwise from the nearest, and the mat. */
function seatsAndMat(scene, { width, height, em, touch }, cardWidth, { tilted, tracker }) {
  const { dealt } = scene;
  const players = scene.hands.length;
  const narrow = width < (dealt > 0 ? 520 : 330);
  const plateFor = (room) => fitPlate(room, scene, em, tracker);
  const fitOther = (place, tallest) => (room) => {
    if (Array.isArray(scene.hands[(scene.bottom + place) % players]))
      return fitHand(dealt, { room, tallest, widest: cardWidth * 0.72, spacing: 1.06 });
    return fitPile(dealt, { room, tallest, widest: cardWidth * 0.5, spacing: 0.17 });
  };

  // Above each row of the nearest hand, cards are raised and tags are shown.
  const headroom = dealt ? Math.max(cardWidth * 0.24, em * 1.15) : MARGIN;
  const fitNearest = (room) =>
    fitHand(dealt, {
      room,
      tallest: height * (narrow ? 0.24 + 0.09 * Math.ceil(dealt / 7) : 0.36),
      widest: cardWidth,
      spacing: dealt > 7 ? 0.72 : 1.08,
      // A demonstration has to share its room among hands that are all played.
      strip: (narrow || touch) && scene.layout !== "demo" ? STRIP.finger : STRIP.pointer,
      rowGap: headroom,
    });
  const isFan = tilted && !narrow;
  const nearestRoom = width - 2 * MARGIN - (isFan ? cardWidth / 2 : 0);
  const nearest = fitSeat(fitNearest, nearestRoom, plateFor(nearestRoom), !narrow);
  const bends = isFan && nearest.beside && nearest.hand.rows === 1;
  const bend = bends ? Math.min(0.2, 0.022 * (nearest.hand.room / nearest.hand.size - 1)) : 0;
  // A card that can't be played sinks a little, and so do the ends of a fan.
  const sinking = nearest.beside ? (0.05 + 1.2 * bend) * nearest.hand.size : 0;
  const nearestTop = height - MARGIN - nearest.height - sinking;
  const seats = [{ ...placeSeat(nearest, width / 2, nearestTop), bend }];

  const far = farSeats(players, narrow);
  const hasSides = far < players - 1;
  let top = MARGIN;
  for (let n = 0; n < far; n++) {
    const place = n + (hasSides ? 2 : 1);
    const [x, room] = [(width * (n + 0.5)) / far, width / far - 2 * MARGIN];
    const seat = fitSeat(fitOther(place, height * 0.22), room, plateFor(room), true);
    seats[place] = placeSeat(seat, x, MARGIN, x > width / 2 ? 1 : -1);
    top = Math.max(top, seat.height + 2 * MARGIN);
  }

  const between = nearestTop - headroom - top;
  const sidePlaces = hasSides ? [1, players - 1] : [];
  const fitSide = (place, room) =>
    fitOther(place, between - PLATE_GAP.under - plateFor(room).height);
  const gap = Math.max(MARGIN, width * 0.025); // between the mat and a side seat
  const sideWidths = sidePlaces.map((place) => fitSide(place, width * 0.3)(width * 0.3).width);
  const leastSide = em * (width < 520 ? 4 : 7.4);
  const sideWidth = hasSides ? Math.max(leastSide, ...sideWidths) + gap : 0;
  const matRoom = Math.max(
    width - 2 * (sideWidth + MARGIN),
    Math.min(width * 0.48, 190),
    matWidthFor(players, LEAST_TRICK_CARD),
  );
  const space = { x: width / 2, y: top + between / 2, width: matRoom, height: between };
  const widest = Math.max(LEAST_TRICK_CARD, cardWidth * (dealt ? 1 : 1.35));
  const mat = fitMat(players, space, { widest, em, tilted });

  const sideRoom = (width - mat.width) / 2 - gap - MARGIN;
  for (const place of sidePlaces) {
    const seat = fitSeat(fitSide(place, sideRoom), sideRoom, plateFor(sideRoom), false);
    const fromEdge = MARGIN + sideRoom / 2;
    const x = place === 1 ? fromEdge : width - fromEdge;
    seats[place] = placeSeat(seat, x, mat.y - seat.height / 2);
  }
  return { places: seats, mat };
}

/** How much taller the felt has to be for the cards in a trick to be read. */
export function heightLacking(scene, felt, preferences) {
  if (!scene.hands) return 0;
  const trickCard = (extra) => {
    const taller = { ...felt, height: felt.height + extra };
    return seatsAndMat(scene, taller, cardWidthOn(taller, scene), preferences).mat.spots[0].width;
  };
  if (trickCard(0) >= LEAST_TRICK_CARD) return 0;
  const wanted = Math.min(LEAST_TRICK_CARD, trickCard(MOST_EXTRA_HEIGHT));
  let extra = 0;
  while (extra < MOST_EXTRA_HEIGHT && trickCard(extra) < wanted) extra += 10;
  return extra;
}

function cardWidthOn({ width, height }, { layout }) {
  // On a phone, an exercise's hands would leave no room on the screen for its question.
  const widest = Math.min(width / 5.2, layout === "lesson" && width < 440 ? 56 : Infinity);
  return Math.min((height * (layout === "game" ? 0.27 : 0.25)) / TALL, widest);
}

export function layOut(scene, felt, preferences) {
  const { width, height } = felt;
  const { tilted } = preferences;
  const cardWidth = cardWidthOn(felt, scene);
  if (scene.row) return rowLayout(scene, felt, cardWidth);
  if (!scene.hands) return { centre: { x: width / 2, y: height / 2 }, seats: [], cards: [] };

  const { places, mat } = seatsAndMat(scene, felt, cardWidth, preferences);
  const players = places.length;
  const placeOf = (seat) => (seat - scene.bottom + players) % players;
  const cards = [];
  const seats = scene.hands.map((held, seat) => {
    const { hand, x, y, plate, bend = 0 } = places[placeOf(seat)];
    const isNearest = seat === scene.bottom;
    const codes = Array.isArray(held) ? held : Array(held).fill(null);
    spread(codes.length, scene.dealt, hand, { x, y }, bend).forEach((pose, place) => {
      const tilt = tilted && !isNearest ? TILT / 2 : 0;
      const z = place + (isNearest ? 60 : 0);
      cards.push({ ...pose, tilt, z, code: codes[place], zone: seat, seat, place });
    });
    return { x, y, size: hand.size, plate };
  });

  scene.trick.forEach(([seat, code], place) => {
    const { x, y, width: size, tagSide } = mat.spots[placeOf(seat)];
    // A thrown card never lands quite straight.
    const angle = tilted ? ((code.charCodeAt(0) * 7 + code.charCodeAt(1)) % 5) - 2 : 0;
    const pose = { x, y, size, angle, tilt: tilted ? TILT : 0, z: 45 };
    cards.push({ ...pose, tagSide, code, zone: "trick", seat, place });
  });
  const isPlaying = scene.trick.length > 0 || scene.next !== undefined;
  const awaitsCard = scene.next !== undefined && scene.next === scene.turn;
  return {
    centre: { x: mat.x, y: mat.y },
    seats,
    cards,
    mat: isPlaying && mat,
    nextSpot: awaitsCard ? mat.spots[placeOf(scene.next)] : undefined,
  };
}
