/** The jar's classes, libraries and all, as the one module that is linked into the app's own Java. */
open module genearcade {
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    requires java.xml;
    requires jdk.charsets;
    requires jdk.jfr;
    requires jdk.localedata;
    requires jdk.unsupported;
    requires jdk.zipfs;

    uses org.kordamp.ikonli.IkonHandler;

    provides org.kordamp.ikonli.IkonHandler with
            org.kordamp.ikonli.IkonliIkonResolver,
            org.kordamp.ikonli.feather.FeatherIkonHandler;
}
