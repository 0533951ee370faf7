// Describes a drawing as plain nodes, and brings an SVG element into line with it.
//
// Beside its SVG attributes, a node may have:
//   key    what it is, from one drawing to the next     at, turn, scale   where it is; it glides there
//   enter  how it arrives: "pop", "fade" or "draw"      from              where it flies in from
//   said   the number with which the voice brings it    carries           a node that hops along it
//   label  its name, which makes it a target            tap, drop, slide  point => the child's new work

const NAMESPACE = "http://www.w3.org/2000/svg";
const nodes = new WeakMap();

export function node(tag, properties = {}, ...children) {
  const { key, at, turn, scale, enter, from, said, carries, label, tap, drop, slide, words, ...attributes } =
    properties;
  if (label) Object.assign(attributes, { role: "button", tabindex: 0, "aria-label": label });
  if (key !== undefined) attributes["data-key"] = key;
  const shown = children.flat(Infinity).filter(Boolean);
  return {
    tag,
    key,
    at,
    turn,
    scale,
    enter,
    from,
    said,
    carries,
    tap,
    drop,
    slide,
    words,
    attributes,
    children: shown,
  };
}

export const svgElement = (tag) => document.createElementNS(NAMESPACE, tag);
export const nodeOf = (target) => nodes.get(target);

export const transformOf = ({ at: [x, y] = [0, 0], turn = 0, scale = 1 }) =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;

export function svgOf(viewBox, ...children) {
  const made = svgElement("svg");
  made.setAttribute("viewBox", viewBox);
  made.setAttribute("aria-hidden", true);
  patch(made, children);
  return made;
}

/** Keeps the elements that are still wanted, and returns those that are new. */
export function patch(parent, children, arrivals = []) {
  const wanted = children.flat(Infinity).filter(Boolean);
  const identities = identitiesOf(wanted);
  const shown = [...parent.children];
  const kept = new Map(identitiesOf(shown.map(nodeOf)).map((identity, index) => [identity, shown[index]]));
  kept.forEach((old, identity) => identities.includes(identity) || old.remove());
  wanted.forEach((child, index) => {
    const target = kept.get(identities[index]) ?? svgElement(child.tag);
    if (!nodes.has(target)) arrivals.push(target);
    update(target, child, arrivals);
    if (parent.children[index] !== target) parent.insertBefore(target, parent.children[index] ?? null);
  });
  return arrivals;
}

function identitiesOf(siblings) {
  const counts = {};
  return siblings.map(({ tag, key }) => `${tag} ${key ?? `#${(counts[tag] = (counts[tag] ?? 0) + 1)}`}`);
}

function update(target, wanted, arrivals) {
  const before = nodeOf(target)?.attributes ?? {};
  for (const name of Object.keys({ ...before, ...wanted.attributes })) {
    const value = wanted.attributes[name];
    if (value === undefined) target.removeAttribute(name);
    else if (value !== before[name]) target.setAttribute(name, value);
  }
  nodes.set(target, wanted);
  if (wanted.at) target.style.transform = transformOf(wanted);
  else target.style.removeProperty("transform");
  if (wanted.words === undefined) patch(target, wanted.children, arrivals);
  else if (target.textContent !== wanted.words) target.textContent = wanted.words;
}
