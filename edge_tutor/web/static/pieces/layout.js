// Arithmetic for placing things. A room or a box is in the units of the smallest screen's pixels.

export const times = (count, make) => Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
export const holds = ({ x, y, width, height }, [atX, atY], margin = 16) =>
  atX > x - margin && atX < x + width + margin && atY > y - margin && atY < y + height + margin;

/** Clockwise from the top. */
export function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

export const scaleIn = (room, { width, height }) => Math.min(room.width / width, room.height / height);

/** The first layout that fits at full size, or else the one that can be drawn clearly largest. */
export function roomiest(room, layouts) {
  const merit = (layout) => Math.min(1.05, scaleIn(room, layout));
  return layouts.reduce((best, each) => (merit(each) > 1.08 * merit(best) ? each : best));
}

/** Places for `count` things in the middle of a box, in fives unless they would be much smaller so. */
export function packed(count, box, largest) {
  const sizeWith = (columns) => Math.min(largest, box.width / columns, box.height / Math.ceil(count / columns));
  const options = [5, 10, ...times(15, (index) => index + 1)].map((columns) => clamp(count, 1, columns));
  const columns = options.reduce((best, each) => (sizeWith(each) > 1.15 * sizeWith(best) ? each : best));
  const size = sizeWith(columns);
  const left = box.x + (box.width - size * (columns - 1)) / 2;
  const top = box.y + (box.height - size * (Math.ceil(count / columns) - 1)) / 2;
  const at = (index) => [left + size * (index % columns), top + size * Math.floor(index / columns)];
  const heaped = (index) => [at(index)[0], box.y + box.height - size * (Math.floor(index / columns) + 0.5)];
  return { size, at, heaped };
}
