import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.debug.DebuggableScript;

/** Compiles a script for Rhino's interpreter, and prints a line of facts for each function. Nothing is run. */
public class RhinoOracle {
    private final Map<Integer, String> ownOpcodes = new HashMap<>();
    private final Method sizeOf;

    // A release build of Rhino has no way to list its code, so its private parts are read.
    RhinoOracle() throws Exception {
        for (Field constant : Class.forName("org.mozilla.javascript.Icode").getDeclaredFields()) {
            constant.setAccessible(true);
            String[] words = constant.getName().split("_", 2);
            if (words[0].equals("Icode")) ownOpcodes.put(constant.getInt(null), words[1]);
        }
        sizeOf = Class.forName("org.mozilla.javascript.Interpreter").getDeclaredMethod("bytecodeSpan", int.class);
        sizeOf.setAccessible(true);
    }

    public static void main(String[] arguments) throws Exception {
        try (Context context = Context.enter()) {
            context.setOptimizationLevel(-1);
            String text = Files.readString(Path.of(arguments[0]));
            new RhinoOracle().print(Context.getDebuggableView(context.compileString(text, arguments[0], 1, null)));
        }
    }

    void print(DebuggableScript function) throws Exception {
        byte[] bytes = (byte[]) part(function, "itsICode");
        StringJoiner code = new StringJoiner(" ");
        for (int at = 0; at < bytes.length; at += (Integer) sizeOf.invoke(null, (int) bytes[at])) {
            String name = bytes[at] > 0 ? Token.typeToName(bytes[at]) : ownOpcodes.get((int) bytes[at]);
            if (!name.equals("LINE")) code.add(name);
        }
        String name = function.isFunction() ? function.getFunctionName() : "<script>";
        System.out.println(String.join("\t", name == null || name.isEmpty() ? "<anonymous>" : name,
                part(function, "itsMaxStack").toString(), part(function, "itsNeedsActivation").toString(),
                code.toString()));
        for (int inner = 0; inner < function.getFunctionCount(); inner++) print(function.getFunction(inner));
    }

    static Object part(Object owner, String name) throws Exception {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
