// Stands in for React's development JSX runtime, which is the one that is told where each element was written.
// The elements are made by the production runtime, so the app runs at full speed.

import type { ElementType, Key, ReactElement } from "react";
import { jsx, jsxs } from "react/jsx-runtime";
import { attribute, type Written, written } from "./ghostloop-sites";

export { Fragment } from "react/jsx-runtime";

export function jsxDEV(type: ElementType, props: object, key?: Key, isStatic?: boolean, at?: Written): ReactElement {
  // What a server renders reaches the browser as text, so its position has to travel with it.
  const travels = typeof window === "undefined" && typeof type === "string";
  const element = (isStatic ? jsxs : jsx)(type, travels ? { ...props, [attribute]: at } : props, key);
  if (at) written.set(element.props as object, at);
  return element;
}
