// Which elements react to the pointer, whatever attached their handlers.

export interface Handlers {
  click?: unknown;
  press?: unknown;
  hover?: unknown;
  wheel?: unknown;
  drop?: unknown;
}

const kinds = new Map<string, keyof Handlers>([
  ["click", "click"],
  ["dblclick", "click"],
  ["mousedown", "press"],
  ["mouseup", "press"],
  ["pointerdown", "press"],
  ["pointerup", "press"],
  ["touchstart", "press"],
  ["touchend", "press"],
  ["mouseenter", "hover"],
  ["mouseover", "hover"],
  ["wheel", "wheel"],
  ["drop", "drop"],
]);

const listeners = new WeakMap<EventTarget, Handlers>();

export const listen = EventTarget.prototype.addEventListener;

export function installHandlers() {
  const { prototype } = EventTarget;
  const remove = prototype.removeEventListener;
  prototype.addEventListener = function (this: EventTarget | undefined, ...args) {
    const [target, kind] = [this ?? window, kinds.get(args[0])];
    // What catches a click on its way down guards against it, as a carousel does after a drag.
    const guards = kind === "click" && (args[2] === true || (args[2] as AddEventListenerOptions | undefined)?.capture);
    if (kind && args[1] && !guards) listeners.set(target, { ...listeners.get(target), [kind]: args[1] });
    listen.apply(target, args);
  };
  prototype.removeEventListener = function (this: EventTarget | undefined, ...args) {
    const [target, kind] = [this ?? window, kinds.get(args[0])];
    const known = listeners.get(target);
    if (kind && known && known[kind] === args[1]) known[kind] = undefined;
    remove.apply(target, args);
  };
}

interface Fiber {
  key: string | null;
  return: Fiber | null;
  stateNode: unknown;
}

type Expandos = Record<string, unknown>;

/** React keeps an element's props and fiber under names that end alike. */
let suffix = "";

function react(element: Element, prefix: string): unknown {
  const expandos = element as unknown as Expandos;
  if (!(`__reactProps$${suffix}` in element)) {
    const name = Object.keys(element).find((key) => key.startsWith("__reactProps$"));
    if (!name) return undefined;
    suffix = name.slice("__reactProps$".length);
  }
  return expandos[prefix + suffix];
}

/** The key of the list item that an element is the outermost part of. */
export function reactKey(element: Element): string {
  let fiber = react(element, "__reactFiber$") as Fiber | null | undefined;
  while (fiber) {
    // Keys that start with a dot are React's own.
    if (fiber.key && fiber.key[0] !== ".") return fiber.key;
    fiber = fiber.return;
    if (fiber?.stateNode instanceof Element) break;
  }
  return "";
}

export function handlersOf(element: Element): Handlers {
  const added = listeners.get(element);
  const props = react(element, "__reactProps$") as Expandos | undefined;
  if (props) {
    return {
      click: props.onClick ?? props.onDoubleClick ?? added?.click,
      press: props.onMouseDown ?? props.onPointerDown ?? props.onTouchStart ?? props.onPointerUp,
      hover: props.onMouseEnter ?? props.onMouseOver,
      wheel: props.onWheel ?? added?.wheel,
      drop: props.onDrop ?? added?.drop,
    };
  }
  // React's root listens for everything, on behalf of what is inside it.
  if (added?.wheel && Object.keys(element).some((key) => key.startsWith("_reactListening"))) return {};
  const inline = element as HTMLElement & { __click?: unknown };
  return {
    click: added?.click ?? inline.onclick ?? inline.ondblclick ?? inline.__click,
    press: added?.press ?? inline.onmousedown ?? inline.onpointerdown,
    hover: added?.hover ?? inline.onmouseenter ?? inline.onmouseover,
    wheel: added?.wheel ?? inline.onwheel,
    drop: added?.drop ?? inline.ondrop,
  };
}

export const windowHearsWheel = () => !!(listeners.get(window)?.wheel ?? listeners.get(document)?.wheel);

export const sourceOf = (handler: unknown) =>
  typeof handler === "function" ? Function.prototype.toString.call(handler) : "";
