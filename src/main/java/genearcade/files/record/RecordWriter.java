package genearcade.files.record;

import genearcade.encoding.Encoding;
import genearcade.evolution.population.Individual;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.FileHeading;
import genearcade.files.experiment.StoredJson;
import genearcade.files.experiment.StoredSetup;
import genearcade.files.level.FileKind;
import genearcade.files.text.FileAccess;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes a record a line at a time, with nothing held back, so that it opens whenever the program is stopped. */
public final class RecordWriter implements AutoCloseable {
    private final Path path;
    private final Encoding<?> encoding;
    private final OutputStream out;

    /** Throws a {@link Refusal} if the file is there already. */
    public RecordWriter(Path path, Setup setup, long budget) {
        this.path = path;
        encoding = setup.arena().encoding();
        String heading = StoredJson.write(
                new RecordFile.Heading(FileHeading.now(FileKind.RECORD_KIND), StoredSetup.of(setup), budget));
        if (heading.length() > RecordFile.LONGEST_LINE) {
            throw new Refusal("refusal.saved.large").in(path);
        }
        FileAccess.checkWritable(path);
        try {
            out = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException taken) {
            throw new Refusal("refusal.write.exists").in(path);
        } catch (IOException failure) {
            throw FileAccess.writeRefusal(path, failure);
        }
        write(heading);
    }

    /** One that may become the champion is to be kept {@code whole}, since that also plays other levels. */
    public void add(Individual played, boolean whole) {
        write(StoredJson.write(
                whole ? StoredGenome.whole(played.genome(), encoding) : StoredGenome.asPlayed(played, encoding)));
    }

    private void write(String line) {
        try {
            out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw FileAccess.writeRefusal(path, failure);
        }
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException failure) {
            throw FileAccess.writeRefusal(path, failure);
        }
    }
}
