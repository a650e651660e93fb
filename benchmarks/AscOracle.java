import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import macromedia.asc.embedding.*;
import macromedia.asc.embedding.avmplus.Features;
import macromedia.asc.util.ContextStatics;
import macromedia.asc.util.ObjectList;

/**
 * Runs ASC on many files in one JVM, for asc_oracle.py.
 *
 * <p>Arguments: a folder for the bytecode, then the libraries to import. Standard input has one program
 * per line: its path, then those of the files for ASC's -in, tab-separated.
 *
 * <p>Each output line is tab-separated: "mode line column number message", "crash cause", or
 * "done" after each file.
 */
public class AscOracle {
    /** The value that ASC's -AS3 flag selects. */
    static final int AS3_DIALECT = 10;

    /** ASC's parser loops for ever on some broken inputs. */
    static final int SECONDS_PER_FILE = 30;

    static final PrintStream report = new PrintStream(System.out, true, StandardCharsets.UTF_8);

    public static void main(String[] args) throws Exception {
        // ASC chats on both streams.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        // Without this, warnings go to a report file and not to the handler.
        ContextStatics.useSimpleLogWarnings = true;
        List<String> libraries = List.of(args).subList(1, args.length);
        ExecutorService worker = Executors.newSingleThreadExecutor();
        BufferedReader programs = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String program : programs.lines().toList()) {
            Future<?> job = worker.submit(() -> {
                boolean legal = compile("strict", program, args[0], libraries);
                compile("standard", program, args[0], libraries);
                if (legal) {
                    compile("warnings", program, args[0], libraries);
                }
                return null;
            });
            try {
                job.get(SECONDS_PER_FILE, TimeUnit.SECONDS);
                report.println("done");
            } catch (ExecutionException | TimeoutException failure) {
                Throwable cause = failure;
                while (cause.getCause() != null) {
                    cause = cause.getCause();
                }
                // ASC's static state is now suspect, so the caller goes on in a new JVM.
                report.println("crash\t" + oneLine(cause.toString()));
                report.println("done");
                break;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Compiles as ASC's own main() does, which builds and clears all state for each file. */
    static boolean compile(String mode, String program, String output, List<String> libraries) throws Exception {
        List<String> files = List.of(program.split("\t"));
        String path = files.get(0);
        CompilerPlug plug = new CompilerPlug();
        plug.filename = path;
        plug.pathspec = output;
        plug.scriptname = new File(path).getName().replaceFirst("\\.as$", "");
        plug.import_filespecs = new ObjectList<>();
        plug.import_filespecs.addAll(libraries);
        if (files.size() > 1) {
            plug.includes = new ObjectList<>();
            for (String included : files.subList(1, files.size())) {
                IncludeInfo info = new IncludeInfo();
                info.name = included;
                info.script = new ByteArrayInputStream(Files.readAllBytes(Path.of(included)));
                plug.includes.add(info);
            }
        }
        plug.configs = new ObjectList<>();
        plug.swf_options = "";
        plug.language = "EN";
        plug.dialect = AS3_DIALECT;
        plug.target = Features.TARGET_AVM2;
        plug.api_version = -1;
        plug.use_static_semantics = !mode.equals("standard");
        plug.lint_mode = mode.equals("warnings");
        plug.handler = new CompilerHandler() {
            @Override
            public void error(String file, int line, int column, String message, String source, int number) {
                if (!mode.equals("warnings")) {
                    print(mode, line, column, number, message);
                }
            }

            @Override
            public void warning(String file, int line, int column, String message, String source, int number) {
                if (mode.equals("warnings")) {
                    print(mode, line, column, number, message);
                }
            }
        };
        Method doCompile = macromedia.asc.embedding.Compiler.class.getDeclaredMethod("doCompile", CompilerPlug.class);
        doCompile.setAccessible(true);
        try (InputStream source = new BufferedInputStream(new FileInputStream(path))) {
            plug.in = source;
            return (Boolean) doCompile.invoke(null, plug);
        }
    }

    static void print(String mode, int line, int column, int number, String message) {
        report.println(mode + "\t" + line + "\t" + column + "\t" + number + "\t" + oneLine(message));
    }

    static String oneLine(String text) {
        return text.replaceAll("\\s+", " ").trim();
    }
}
