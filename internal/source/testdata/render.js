// The least of React that renders a test's app once, and says where each control was written.

export const Fragment = (props) => props.children;
export const jsxDEV = (type, props, _key, _isStatic, at) => ({ type, props, at });
export const useState = (value) => [value, () => {}];
export const useMemo = (make) => make();
export const forwardRef = (component) => component;
export const useContext = (context) => context.value;

export function createContext() {
  const context = {};
  context.Provider = (props) => {
    context.value = props.value;
    return props.children;
  };
  return context;
}

export function render(App) {
  const page = { text: "", controls: [] };
  const visit = (node, around) => {
    if (node === null || node === undefined || typeof node === "boolean") return "";
    if (Array.isArray(node)) return node.map((child) => visit(child, around)).join("");
    if (typeof node !== "object") return String(node);
    const { type, props, at } = node;
    const site = at && { file: at.fileName.replace("app:", ""), line: at.lineNumber, column: at.columnNumber };
    const sites = site ? [site, ...around] : around;
    if (typeof type === "function") return visit(type(props), sites);
    const text = visit(props.children, sites);
    if (["a", "button", "input"].includes(type)) {
      const name = (text.trim() || props["aria-label"] || props.placeholder || "").replace(/ +/g, " ");
      const field = type === "input" ? { placeholder: props.placeholder } : undefined;
      page.controls.push({ name, field, sites, href: props.href, style: props.style, does: props.onClick?.() });
    }
    return ["span", "b", "svg"].includes(type) ? text : ` ${text} `;
  };
  page.text = visit({ type: App, props: {} }, []).replace(/ +/g, " ").trim();
  return JSON.stringify(page);
}
