// Starts the browsers that are installed.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { chromium, firefox } from "playwright-core";

function findProgram(variable, names) {
  const candidates = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    names.map((name) => path.join(folder, name)),
  );
  return (
    process.env[variable] ??
    candidates.find(fs.existsSync) ??
    assert.fail(`no ${names[0]} on PATH; set ${variable}`)
  );
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
  });
}

/**
 * Stock Firefox, over WebDriver BiDi. That cannot set a page's colour scheme or turn its scripts
 * off, so these are preferences of the whole browser. Playwright is held at 1.64, as later
 * releases always ask for a colour scheme.
 */
export function launchFirefox({ colorScheme, javaScriptEnabled = true }) {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: {
      // BiDi does not report a page that comes back from this cache. Playwright's Chromium has none either.
      "browser.sessionhistory.max_total_viewers": 0,
      "dom.events.testing.asyncClipboard": true,
      "javascript.enabled": javaScriptEnabled,
      "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
    },
  });
}
