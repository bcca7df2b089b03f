package genearcade.files.classroom;

import genearcade.experiment.settings.Refusal;
import genearcade.files.experiment.FileHeading;
import genearcade.files.experiment.StoredJson;
import genearcade.files.text.FileAccess;
import genearcade.files.text.TextFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the data of a hand-in page. Nothing in it is fetched or run, and no file that it names is opened. */
public final class HandInFile {
    static final String PICTURE = "picture-";
    static final String PNG = "data:image/png;base64,";
    private static final int MOST_MEGABYTES = 10;
    private static final int MOST_DATA_KILOBYTES = 600;
    private static final int MOST_ANSWERS = 500;
    private static final int LONGEST_NAME = 100;
    private static final int LONGEST_SIDE = 4_096;

    /** A browser that saves the page again may reorder and requote the attributes. */
    private static final Pattern DATA =
            Pattern.compile("<script[^<>]{0,200}?id=[\"']?" + HandIn.KIND + "[^<>]{0,200}>([^<]*+)");

    /** A line of the style sheet that the first release's pages had too. */
    private static final Pattern STYLE = Pattern.compile("h2 \\{ border-bottom: 2px solid #5b46c9");

    private HandInFile() {}

    public static boolean isPage(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT).matches(".*\\.html?");
    }

    public static HandIn read(Path path) {
        String page = text(path);
        try {
            return parse(page);
        } catch (Refusal refusal) {
            throw refusal.in(path);
        }
    }

    static HandIn parse(String page) {
        if (page.length() > MOST_MEGABYTES * 1_000_000) {
            throw new Refusal("refusal.file.large", MOST_MEGABYTES);
        }
        Matcher data = DATA.matcher(page);
        if (!data.find()) {
            throw new Refusal(STYLE.matcher(page).find() ? "refusal.hand-in.no-data" : "refusal.hand-in.other");
        }
        if (data.end(1) - data.start(1) > MOST_DATA_KILOBYTES * 1_000) {
            throw new Refusal("refusal.hand-in.large", MOST_DATA_KILOBYTES, MOST_ANSWERS, LONGEST_NAME);
        }
        HandIn handIn = FileHeading.read(data.group(1), HandIn.KIND, HandIn.class);
        if (handIn.answers().size() > MOST_ANSWERS || handIn.student().length() > LONGEST_NAME) {
            throw new Refusal("refusal.hand-in.large", MOST_DATA_KILOBYTES, MOST_ANSWERS, LONGEST_NAME);
        }
        if (!handIn.date().matches("\\d{4}-\\d\\d-\\d\\d")) {
            throw StoredJson.damaged(handIn.date());
        }
        return handIn;
    }

    /** The PNG that goes with one of its answers, if the page has one of a size that can be shown. */
    public static Optional<byte[]> picture(Path path, int answer) {
        return Pattern.compile("<img(?=[^<>]*?id=\"" + PICTURE + answer + "\")[^<>]*?" + PNG + "([A-Za-z0-9+/]{32,}+)")
                .matcher(text(path))
                .results()
                .findFirst()
                .filter(found -> found.group(1).length() % 4 != 1)
                .map(found -> Base64.getDecoder().decode(found.group(1)))
                .filter(HandInFile::isSmallPng);
    }

    private static boolean isSmallPng(byte[] bytes) {
        ByteBuffer head = ByteBuffer.wrap(bytes);
        return head.getInt(0) == 0x89504E47
                && IntStream.of(head.getInt(16), head.getInt(20)).allMatch(side -> side > 0 && side <= LONGEST_SIDE);
    }

    private static String text(Path path) {
        if (FileAccess.size(path) > MOST_MEGABYTES * 1_000_000L) {
            throw new Refusal("refusal.file.large", MOST_MEGABYTES).in(path);
        }
        return TextFile.read(path).text();
    }
}
