// The one script in index.html. It loads the build that suits this browser, or says why it cannot.
// It must parse in any browser at all, so it keeps to what esbuild can turn into ES5.
var PATIENCE = 12000;
var app = document.getElementById("app");
var message = document.getElementById("message");

/** The language chosen on this device, or else the first of the browser's that there is. */
function language() {
  var wanted = [].concat(navigator.languages || navigator.language || []);
  try {
    wanted.unshift(localStorage.getItem("picknight.language") || "");
  } catch {
    // Storage is switched off.
  }
  var codes = wanted.reduce((all, tag) => all.concat(tag, tag.split("-")[0]), []);
  return codes.filter((code) => Object.keys(BUILDS).indexOf(code) >= 0)[0] || "en";
}

document.documentElement.lang = language();
var builds = BUILDS[document.documentElement.lang];

/** Shows one of index.html's messages, or none. */
function say(id) {
  message.hidden = !id;
  message.innerHTML = id ? document.getElementById(id).innerHTML : "";
  [].forEach.call(message.querySelectorAll("[data-text]"), (line) => {
    line.textContent = builds.words[line.textContent];
  });
}

/** This device's token, as connection/memory.ts keeps it. */
function token() {
  var bytes = [].slice.call(crypto.getRandomValues(new Uint8Array(20)));
  var fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!localStorage.getItem("picknight.token")) localStorage.setItem("picknight.token", fresh);
  return localStorage.getItem("picknight.token");
}

/**
 * Greets a linked room while the script is on its way, which saves two round trips.
 * connection/transports.ts takes the socket over, with all that it has heard.
 */
function greet(code) {
  var hello = JSON.stringify({
    type: "hello",
    code: code,
    token: token(),
    tv: false,
    patches: true,
  });
  var socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
  var heard = [];
  socket.onopen = () => socket.send(hello);
  socket.onmessage = (event) => heard.push(event.data);
  socket.onclose = () => heard.push(null);
  window.greeting = { hello: hello, socket: socket, heard: heard };
}

function report() {
  // Or the others would see a device whose page never ran as present.
  if (window.greeting) window.greeting.socket.close();
  window.greeting = undefined;
  say(app.firstChild ? null : "not-loaded");
}

function add(tag, properties) {
  document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

function load(files) {
  var run = () =>
    add("script", { type: "module", src: files.script, onload: report, onerror: report });
  var early = document.createElement("link").relList.supports("modulepreload");
  add("link", { rel: "stylesheet", href: files.styles, onload: run, onerror: report });
  add("link", {
    rel: early ? "modulepreload" : "preload",
    as: "script",
    crossOrigin: "",
    href: files.script,
  });
  setTimeout(report, PATIENCE);
  try {
    if (/^#[A-Z]+$/.test(location.hash)) greet(location.hash.slice(1));
  } catch {
    // Storage is switched off, so the script connects by itself.
  }
}

// No stylesheet may have loaded, and the page's policy forbids one written into it.
message.style.cssText = "max-width:30em;margin:auto;padding:1em;font:1.2em/1.4 sans-serif";
// A link to the same address would not reload it, because of the #.
message.onclick = (event) => event.target.tagName === "BUTTON" && location.reload();

if (!window.Promise || !Promise.allSettled || !Intl.ListFormat || !window.ResizeObserver)
  say("too-old");
// Chromium 105, iOS 16 and Firefox 121.
else if (CSS.supports("selector(:has(a))") && CSS.supports("width", "1cqw")) load(builds.current);
// iOS 15, and Chromium from 76.
else if (CSS.supports("aspect-ratio", "1") || app.computedStyleMap) load(builds.old);
else say("too-old");
