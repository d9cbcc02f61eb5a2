import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/darkness";
import "./ui/doubleTap";
import { render } from "preact";
import { App } from "./App";

const root = document.getElementById("app");
if (root) render(<App />, root);
