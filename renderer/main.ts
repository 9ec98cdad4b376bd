import "@fontsource-variable/inter/wght.css";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/content.css";
import { mount } from "svelte";
import App from "./shell/App.svelte";

mount(App, { target: document.body });
