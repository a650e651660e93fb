// Compiles one file with V8 printing its bytecode, and then perhaps runs it. The job is a JSON file:
// {path, text, isModule, run, marker, texts, modules}. `texts` has the files that it imports, without their
// annotations, and `modules` names those of them that are ES modules.
const fs = require("fs");
const Module = require("module");
const { dirname, resolve } = require("path");
const { fileURLToPath, pathToFileURL } = require("url");
const v8 = require("v8");
const vm = require("vm");

const job = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
process.argv.splice(1, 2, job.path);

function printingBytecode(compile) {
  compile(""); // Node's own functions are compiled on first use, which must not be in the listing.
  v8.setFlagsFromString("--no-lazy");
  v8.setFlagsFromString("--print-bytecode");
  const compiled = compile(job.text.replace(/^#!/, "//"));
  v8.setFlagsFromString("--no-print-bytecode");
  v8.setFlagsFromString("--lazy");
  fs.writeSync(1, job.marker);
  return compiled;
}

const compileFile = Module.prototype._compile;
Module.prototype._compile = function (text, path, ...rest) {
  return compileFile.call(this, job.texts[path] ?? text, path, ...rest);
};

function runScript() {
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  const importModuleDynamically = (specifier) => import(locate(specifier, job.path));
  const options = { filename: job.path, importModuleDynamically };
  const body = printingBytecode((text) => vm.compileFunction(text, names, options));
  const main = new Module(job.path);
  main.filename = job.path;
  const load = Module.createRequire(job.path);
  load.main = load.cache[job.path] = main;
  if (job.run) body.call(main.exports, main.exports, load, main, job.path, dirname(job.path));
}

const modules = new Map();

function sourceModule(path, text) {
  const url = pathToFileURL(path).href;
  const made = new vm.SourceTextModule(text, {
    identifier: url,
    initializeImportMeta: (meta) => Object.assign(meta, { url, filename: path, dirname: dirname(path) }),
    importModuleDynamically: (specifier) => import(locate(specifier, path)),
  });
  modules.set(path, made);
  return made;
}

function locate(specifier, importer) {
  if (Module.isBuiltin(specifier)) return specifier;
  return pathToFileURL(Module.createRequire(importer).resolve(specifier)).href;
}

async function link(specifier, importer) {
  const from = fileURLToPath(importer.identifier);
  const path = resolve(dirname(from), specifier);
  if (modules.has(path)) return modules.get(path);
  if (job.modules.includes(path)) return sourceModule(path, job.texts[path]);
  const exported = await import(locate(specifier, from));
  return new vm.SyntheticModule(Object.keys(exported), function () {
    for (const [name, value] of Object.entries(exported)) this.setExport(name, value);
  });
}

async function runModule() {
  const main = printingBytecode((text) => sourceModule(job.path, text));
  if (job.run) {
    await main.link(link);
    await main.evaluate();
  }
}

if (job.isModule) runModule();
else runScript();
