import { computeAccessibleName } from "dom-accessibility-api";

if (window.__ghostloop) {
  window.__ghostloop.accessibleName = (element) =>
    computeAccessibleName(element, { computedStyleSupportsPseudoElements: true });
}
