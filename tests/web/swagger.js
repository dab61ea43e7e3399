// Stands in for the CDN with npm's copy of Swagger UI, and drives the explorer.
import { createRequire } from "node:module";
import { shows } from "./browser.js";

const require = createRequire(import.meta.url);
const { version } = require("swagger-ui-dist/package.json");

export const CDN = `https://cdn.jsdelivr.net/npm/swagger-ui-dist@${version}/`;

export function serveSwaggerUi(page) {
  return page.route(`${CDN}*`, (route) =>
    route.fulfill({
      path: require.resolve(`swagger-ui-dist/${route.request().url().slice(CDN.length)}`),
      headers: { "Access-Control-Allow-Origin": "*" },
    }),
  );
}

/** Runs "Try it out" on /solve, and returns the URL that it asked for. */
export async function trySolve(page, disks = 3) {
  await page.getByRole("button", { name: /^GET \/solve/ }).click();
  await page.getByRole("button", { name: "Try it out" }).click();
  await page.locator("[data-param-name=n] input").fill(`${disks}`);
  await page.getByRole("button", { name: "Execute" }).click();
  await shows(page, ".live-responses-table .response .response-col_status", "200");
  return page.innerText(".request-url pre");
}
