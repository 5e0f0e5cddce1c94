// Lists what a generated SDK exports, in the format of `provdoc api`. It is a worker: see ../worker.go.
// TypeScript's own checker follows the re-exports, and says if a name is exported twice.

import { createInterface } from "node:readline";
import ts from "typescript";

// A module that is missing, and the ways in which a name can be exported twice.
const BROKEN_EXPORT = new Set([2300, 2307, 2308, 2323, 2395, 2440, 2451, 2484]);
const OPTIONS = { noLib: true, types: [], module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };

function load(files) {
  // The SDK's helpers are not exported, and would take the longest to read.
  const read = (path) => (path === "/utilities.ts" ? "export {};" : files[path.slice(1)]);
  const parse = (path, version) => ts.createSourceFile(path, read(path), version, true);
  const program = ts.createProgram(["/index.ts"], OPTIONS, {
    fileExists: (path) => read(path) !== undefined,
    readFile: read,
    getSourceFile: parse,
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => "",
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  });
  const indexes = program.getSourceFiles().filter((file) => file.fileName.endsWith("/index.ts"));
  const broken = indexes
    .flatMap((file) => program.getSemanticDiagnostics(file))
    .filter((flaw) => BROKEN_EXPORT.has(flaw.code) && !message(flaw).includes("@pulumi/"));
  return { program, flaw: [...program.getSyntacticDiagnostics(), ...broken][0] };
}

const message = (flaw) => `${flaw.file.fileName}: ${ts.flattenDiagnosticMessageText(flaw.messageText, " ")}`;
const has = (node, flag) => (ts.getCombinedModifierFlags(node) & flag) !== 0;
const annotation = (node) => (node.type ? `: ${node.type.getText()}` : "");
const afterName = (node) => `(${node.parameters.map((one) => one.getText()).join(", ")})${annotation(node)}`;

// Each of these gives rows as a name, a kind and a signature.
function member(node) {
  const name = node.name?.text;
  if (ts.isConstructorDeclaration(node)) {
    const isImplementation = node.body && node.parent.members.filter(ts.isConstructorDeclaration).length > 1;
    return isImplementation ? [] : [["constructor", "constructor", `constructor${afterName(node)}`]];
  }
  if (name === "__pulumiType") return [];
  const modifier = has(node, ts.ModifierFlags.Static) ? "static " : "";
  if (node.parameters) return [[name, "method", modifier + name + afterName(node)]];
  const head = (has(node, ts.ModifierFlags.Readonly) ? "readonly " : "") + node.name.getText();
  return [[name, "property", head + (node.questionToken ? "?" : "") + annotation(node)]];
}

function declaration(node, path) {
  const name = node.name.text;
  const under = (rows) => rows.map(([own, ...rest]) => [`${path}.${own}`, ...rest]);
  if (ts.isFunctionDeclaration(node)) return [[path, "function", `function ${name}${afterName(node)}`]];
  if (ts.isTypeAliasDeclaration(node)) return [[path, "type", `type ${name} = ${node.type.getText()}`]];
  if (ts.isVariableDeclaration(node)) {
    if (node.type) return [[path, "variable", `const ${name}${annotation(node)}`]];
    const entries = node.initializer.expression.properties.map((one) => [
      one.name.text,
      "entry",
      one.getText(),
    ]);
    return [[path, "enum", `const ${name}`], ...under(entries)];
  }
  const kind = ts.isClassDeclaration(node) ? "class" : "interface";
  const header = [kind, name, ...(node.heritageClauses ?? []).map((clause) => clause.getText())];
  return [[path, kind, header.join(" ")], ...under(node.members.flatMap(member))];
}

// An index stands in for a class or function with a constant of the type `typeof import("./file").name`.
function resolve(checker, symbol) {
  const type = symbol.valueDeclaration?.type;
  if (type && ts.isImportTypeNode(type)) {
    return checker.tryGetMemberInModuleExports(
      symbol.name,
      checker.getSymbolAtLocation(type.argument.literal),
    );
  }
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function* rowsOf(checker, scope, modules, owner = "") {
  for (const exported of checker.getExportsOfModule(scope)) {
    const symbol = resolve(checker, exported);
    const isScope = (node) => ts.isSourceFile(node) || ts.isModuleDeclaration(node);
    // Beside its namespace, a class also exports its static members and its prototype.
    const nodes = (symbol.declarations ?? []).filter((node) => !ts.isClassLike(node.parent ?? node));
    for (const node of nodes.filter((node) => !isScope(node))) {
      for (const row of declaration(node, owner + exported.name)) {
        yield [modules.join(".") || ".", ...row].join("\t");
      }
    }
    // A module named `index` is its parent once more.
    if (!nodes.some(isScope) || symbol === scope) continue;
    if (symbol.flags & ts.SymbolFlags.Class) yield* rowsOf(checker, symbol, modules, `${exported.name}.`);
    else yield* rowsOf(checker, symbol, [...modules, exported.name]);
  }
}

function list(files) {
  if (!files["index.ts"]) return { error: "there is no index.ts" };
  const { program, flaw } = load(files);
  if (flaw) return { error: message(flaw) };
  const checker = program.getTypeChecker();
  const root = checker.getSymbolAtLocation(program.getSourceFile("/index.ts"));
  return { rows: root ? [...rowsOf(checker, root, [])] : [] };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(list(JSON.parse(line).files)));
}
