// Prints acorn's nodes for acorn_spans.py: for each path on standard input, a line of JSON, or null.
const fs = require("fs");
const acorn = require(process.argv[2]);

function parse(text) {
  for (const sourceType of ["script", "module"]) {
    try {
      return acorn.parse(text, { ecmaVersion: "latest", sourceType, preserveParens: true, allowReturnOutsideFunction: true });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return null;
}

function spans(root) {
  const found = [];
  const pending = [root];
  while (pending.length) {
    const value = pending.pop();
    if (value === null || typeof value !== "object") continue;
    if (typeof value.type === "string") found.push([value.type, value.start, value.end]);
    for (const child of Object.values(value)) pending.push(child);
  }
  return found;
}

for (const path of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  const tree = parse(fs.readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
  console.log(JSON.stringify(tree && spans(tree)));
}
