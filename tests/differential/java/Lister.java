// Lists the public API of Java source in the format of `provdoc api`, with the JDK's own parser.
// It is a worker: see ../worker.go.

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

public class Lister {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, UTF_8);

    record Request(Map<String, String> files) {}

    public static void main(String[] arguments) throws IOException {
        var gson = new Gson();
        var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        var replies = new PrintStream(System.out, true, UTF_8);
        for (var line = requests.readLine(); line != null; line = requests.readLine()) {
            replies.println(gson.toJson(answer(gson.fromJson(line, Request.class))));
        }
    }

    static Map<String, Object> answer(Request request) throws IOException {
        var sources = request.files().values().stream().map(Source::new).toList();
        var flaws = new DiagnosticCollector<JavaFileObject>();
        var task = (JavacTask) COMPILER.getTask(null, FILES, flaws, List.of("-proc:none"), null, sources);
        var units = task.parse();
        for (var flaw : flaws.getDiagnostics()) {
            if (flaw.getKind() == Diagnostic.Kind.ERROR) {
                return Map.of("error", flaw.toString());
            }
        }
        var rows = new ArrayList<String>();
        for (var unit : units) {
            new Unit(unit, Trees.instance(task).getSourcePositions(), rows).list();
        }
        return Map.of("rows", rows);
    }

    static class Source extends SimpleJavaFileObject {
        final String text;

        Source(String text) {
            super(URI.create("string:///Source.java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    /** Adds the rows of one file. Types and parameters are taken as the source writes them. */
    record Unit(CompilationUnitTree unit, SourcePositions positions, List<String> rows) {
        void list() throws IOException {
            for (var tree : unit.getTypeDecls()) {
                if (tree instanceof ClassTree type && !isUtilities(type)) {
                    addType(type, "");
                }
            }
        }

        /** The helper of every SDK is its only class that neither is final nor extends another. */
        static boolean isUtilities(ClassTree type) {
            return type.getKind() == Tree.Kind.CLASS
                    && type.getExtendsClause() == null
                    && !type.getModifiers().getFlags().contains(Modifier.FINAL);
        }

        void addType(ClassTree type, String outer) throws IOException {
            var name = type.getSimpleName().toString();
            var kind = type.getKind() == Tree.Kind.ENUM ? "enum" : "class";
            var base = type.getExtendsClause() == null ? "" : " extends " + text(type.getExtendsClause());
            add(outer + name, kind, type.getModifiers(), kind + " " + name + base);
            var owner = outer + name + ".";
            for (var member : type.getMembers()) {
                if (member instanceof ClassTree nested) {
                    addType(nested, owner);
                } else if (member instanceof MethodTree method) {
                    addMethod(method, owner, name);
                } else if (member instanceof VariableTree variable) {
                    addVariable(variable, owner, kind.equals("enum"));
                }
            }
        }

        void addMethod(MethodTree method, String owner, String className) throws IOException {
            var parameters = parenthesized(method.getParameters());
            if (method.getReturnType() == null) {
                add(owner + className, "constructor", method.getModifiers(), className + parameters);
            } else {
                var rest = text(method.getReturnType()) + " " + method.getName() + parameters;
                add(owner + method.getName(), "method", method.getModifiers(), rest);
            }
        }

        void addVariable(VariableTree variable, String owner, boolean inEnum) throws IOException {
            var name = variable.getName().toString();
            if (inEnum && variable.getInitializer() instanceof NewClassTree call) {
                addRow(owner + name, "entry", name + parenthesized(call.getArguments()));
            } else {
                add(owner + name, "field", variable.getModifiers(), text(variable.getType()) + " " + name);
            }
        }

        void add(String symbol, String kind, ModifiersTree modifiers, String rest) {
            if (modifiers.getFlags().contains(Modifier.PUBLIC)) {
                var words = modifiers.getFlags().stream().map(Modifier::toString).collect(joining(" "));
                addRow(symbol, kind, words + " " + rest);
            }
        }

        void addRow(String symbol, String kind, String signature) {
            rows.add(String.join("\t", unit.getPackageName().toString(), symbol, kind, signature));
        }

        String parenthesized(List<? extends Tree> trees) throws IOException {
            var texts = new ArrayList<String>();
            for (var tree : trees) {
                texts.add(text(tree));
            }
            return "(" + String.join(", ", texts) + ")";
        }

        String text(Tree tree) throws IOException {
            var start = (int) positions.getStartPosition(unit, tree);
            var end = (int) positions.getEndPosition(unit, tree);
            return unit.getSourceFile().getCharContent(true).subSequence(start, end).toString();
        }
    }
}
