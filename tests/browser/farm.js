// Two versions of a small package with all that the tests of places need.

const text = { type: "string" };
const to = (type) => ({ $ref: `#/types/farm:barn:${type}` });
const filler = (prefix) =>
  Object.fromEntries(Array.from({ length: 30 }, (_, n) => [prefix + (n + 10), text]));

/** In the second version, Shed has become Silo, and much has been added. */
export function farm(version) {
  const isNew = version === "2.0.0";
  const shared = { grainType: text, roof: to("Roof"), ...filler("pad") };
  const inputs = {
    ...shared,
    // Its name in C# does not follow from the schema's.
    owner: { ...text, language: { csharp: { name: "Keeper" } } },
    lid: { oneOf: [to("Roof"), to("Hatch")] },
    crop: { type: "string", oneOf: [text, to("Crop")] },
    ...(isNew && { alarm: text }),
  };
  const silo = {
    description: "Holds grain.\n\n## Example Usage\n\nFill it.\n\n## Import\n\nBy its number.",
    inputProperties: inputs,
    requiredInputs: ["grainType"],
    properties: { ...shared, fillLevel: text },
    stateInputs: { properties: { grainType: text } },
    ...(isNew && { aliases: [{ type: "farm:barn:Shed" }] }),
  };
  const gate = { inputProperties: { width: text, roof: to("Roof"), ...(isNew && { latch: text }) } };
  return {
    name: "farm",
    version,
    resources: {
      [`farm:barn:${isNew ? "Silo" : "Shed"}`]: silo,
      "farm:barn:Gate": gate,
      "farm:barn:Well": { deprecationMessage: "Dry.", inputProperties: { depth: text } },
      "farm:field:Fence": { inputProperties: { length: text } },
    },
    functions: {
      "farm:barn:getStock": {
        inputs: { properties: { siloName: text } },
        outputs: { properties: { tons: { type: "number" } } },
      },
    },
    types: {
      "farm:barn:Roof": {
        type: "object",
        properties: { hatch: to("Hatch"), slopeAngle: text, ...filler("rib") },
      },
      "farm:barn:Hatch": { type: "object", properties: { hingeSide: text, ...(isNew && { lock: text }) } },
      "farm:barn:Crop": { type: "string", enum: [{ value: "oats" }, { name: "WinterRye", value: "rye" }] },
    },
  };
}

export const SILO = "farm/reference/barn/resource.Silo.html";
export const KOTLIN = "farm/kotlin/com.pulumi.farm.barn.kotlin";

/** Whether an element is in the window, and nothing lies over it. */
export function isInSight(page, id) {
  return page.waitForFunction((wanted) => {
    const found = document.getElementById(wanted);
    const box = found?.getClientRects()[0];
    return box && found.contains(document.elementFromPoint(box.left + 4, box.top + 4));
  }, id);
}

/** Takes the switch at the top, as a reader who came by a link would, and waits for the next page. */
export async function switchTo(page, view) {
  await page.evaluate(() => history.replaceState({ ...history.state, trail: undefined }, ""));
  await page.click(`.views [data-view=${view}]`);
  await page.waitForSelector(`html[data-view=${view}] .find`);
}
