package genearcade.ui.start;

import genearcade.wording.Message;
import java.util.List;
import java.util.ResourceBundle;

/** A kind of system, and the processor that its Java is for. The jar has JavaFX's native code for only some. */
public record Machine(String system, String processor) {
    /** As in the pom. On the system that builds the jar, that computer's own kind takes their place. */
    private static final List<Machine> IN_EVERY_JAR =
            List.of(new Machine("Linux", "x86-64"), new Machine("Windows", "x86-64"), new Machine("macOS", "ARM"));

    /** From Java's names for them. */
    static Machine of(String name, String architecture) {
        return new Machine(
                name.startsWith("Windows") ? "Windows" : name.startsWith("Mac") ? "macOS" : name,
                switch (architecture) {
                    case "amd64", "x86_64" -> "x86-64";
                    case "aarch64" -> "ARM";
                    default -> architecture;
                });
    }

    /** JavaFX would find out by itself, and print a page of stack traces that name no cause. */
    public static void checkThisOne() {
        // Some Javas bring a JavaFX of their own, which is then used.
        if (ModuleLayer.boot().findModule("javafx.graphics").isEmpty()) {
            ResourceBundle build = ResourceBundle.getBundle("version");
            of(System.getProperty("os.name"), System.getProperty("os.arch"))
                    .checkServedBy(of(build.getString("built-on-system"), build.getString("built-on-processor")));
        }
    }

    void checkServedBy(Machine builder) {
        if (system.equals(builder.system) ? !equals(builder) : !IN_EVERY_JAR.contains(this)) {
            throw new StartFailure(Message.of("start.other-system", system, processor));
        }
    }
}
