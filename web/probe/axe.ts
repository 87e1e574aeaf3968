import axe from "axe-core";

if (window.__ghostloop) window.__ghostloop.axe = axe;
