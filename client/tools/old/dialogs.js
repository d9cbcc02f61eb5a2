export { default as dialogs } from "dialog-polyfill";
