package genearcade.files.export;

import java.io.File;

/**
 * Where a copied command will be typed.
 *
 * @param packaged in the app's folder, which has a launcher and no jar
 */
record Shell(boolean windows, boolean packaged) {
    static Shell here() {
        return new Shell(File.separatorChar == '\\', System.getProperty("jpackage.app-path") != null);
    }

    String program() {
        return !packaged ? "java -jar gene-arcade.jar" : windows ? ".\\gene-arcade" : "./gene-arcade";
    }

    /** Double quotes work everywhere, except around what a Unix shell expands. cmd.exe knows no other kind. */
    String quoted(String argument) {
        if (argument.matches("[\\w./=:-]+")) {
            return argument;
        }
        return windows || argument.matches("[^$`\"!]*")
                ? '"' + argument + '"'
                : "'" + argument.replace("'", "'\\''") + "'";
    }
}
