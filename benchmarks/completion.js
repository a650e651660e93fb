// Asks TypeScript's language service for the completions at some sites. Run by completion.py.
// Standard input: {typescript, files, sites: [{path, start, end, name}]}, with offsets in UTF-16 units.
"use strict";
const fs = require("fs");

const request = JSON.parse(fs.readFileSync(0, "utf8"));
const ts = require(request.typescript);
const options = { allowJs: true, checkJs: true, target: ts.ScriptTarget.ESNext, types: [],
                  module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler };
let edited = { path: "", text: "", version: 0 };

const service = ts.createLanguageService({
  getCompilationSettings: () => options,
  getScriptFileNames: () => request.files,
  getScriptVersion: (path) => String(path === edited.path ? edited.version : 0),
  getScriptSnapshot(path) {
    const text = path === edited.path ? edited.text : ts.sys.readFile(path);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  },
  getCurrentDirectory: () => process.cwd(),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  fileExists: ts.sys.fileExists,
  readFile: ts.sys.readFile,
});

const answers = request.sites.map(({ path, start, end, name }) => {
  const text = ts.sys.readFile(path);
  edited = { path, text: text.slice(0, start) + text.slice(end), version: edited.version + 1 };
  const began = performance.now();
  const entries = service.getCompletionsAtPosition(path, start, {})?.entries ?? [];
  // An entry of kind "warning" is only a word that occurs somewhere in the file.
  const names = entries.filter((entry) => entry.kind !== "warning").map((entry) => entry.name);
  return [names.includes(name), names.length, (performance.now() - began) / 1000];
});
console.log(JSON.stringify({ version: ts.version, answers }));
