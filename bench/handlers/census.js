// On F9, reports the elements that React has a handler on, and the boxes of all that is visible. It shares no code with
// the probe, which it is there to check.
addEventListener("keydown", (event) => {
  if (event.key !== "F9") return;
  const box = (element) => {
    const { x, y, width: w, height: h } = element.getBoundingClientRect();
    return { x, y, w, h };
  };
  const visible = [...document.querySelectorAll("body *")].filter((element) => {
    const { w, h } = box(element);
    return w > 1 && h > 1 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  });
  const handles = (element) => {
    const props = element[Object.keys(element).find((key) => key.startsWith("__reactProps"))] ?? {};
    return ["onClick", "onChange", "onMouseDown", "onPointerDown"].some((name) => props[name]);
  };
  const handled = visible.filter(handles).map((element) => {
    const { x, y, w, h } = box(element);
    const reachable = element.contains(document.elementFromPoint(x + w / 2, y + h / 2));
    return { box: { x, y, w, h }, reachable, html: element.outerHTML.slice(0, 160) };
  });
  fetch("/census", { method: "POST", body: JSON.stringify({ handled, visible: visible.map(box) }) });
});
