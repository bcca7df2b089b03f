package genearcade.experiment.settings;

import genearcade.world.Level;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The worlds' generated levels: their names, which are for training and which are held back, and those made so far. */
public final class GeneratedLevels {
    /** The most that one run trains on, that are held back, or that one name stands for. */
    public static final int MOST = 500;

    /** Far past the training levels, which count from 1. */
    public static final int FIRST_UNSEEN = 1_000_001;

    private static final String PREFIX = "generated:";
    private static final Pattern NUMBERS = Pattern.compile("\\s*(\\d{1,10})(?:-(\\d{1,10}))?");

    private record Key(WorldKind world, int number) {}

    /** Only training and unseen levels are kept, which bounds it. */
    private static final Map<Key, Level<?>> MADE = new ConcurrentHashMap<>();

    private GeneratedLevels() {}

    /** What {@code training-levels} plays: numbers 1 to the count. */
    public static List<Level<?>> training(WorldKind world, int count) {
        return levels(world, 1, count);
    }

    /** For testing a champion once it has been chosen, and for nothing else. */
    public static List<Level<?>> unseen(WorldKind world, int count) {
        return levels(world, FIRST_UNSEEN, count);
    }

    public static String name(int number) {
        return PREFIX + number;
    }

    /** Of so many levels in a row. */
    public static String name(int first, int count) {
        return count == 1 ? name(first) : name(first) + "-" + (first + count - 1);
    }

    /** Whether it is meant as the name of generated levels, rightly written or not. */
    public static boolean isName(String name) {
        return ValueDomain.ascii(name).regionMatches(true, 0, PREFIX, 0, PREFIX.length());
    }

    /** The level that a name such as {@code generated:7} stands for, or those of {@code generated:1-16}. */
    public static List<NamedLevel> named(WorldKind world, String name) {
        Matcher numbers = NUMBERS.matcher(ValueDomain.ascii(name).substring(PREFIX.length()));
        if (numbers.matches()) {
            long first = Long.parseLong(numbers.group(1));
            long last = numbers.group(2) == null ? first : Long.parseLong(numbers.group(2));
            if (first <= last && last <= Integer.MAX_VALUE && last - first < MOST) {
                return named(world, (int) first, (int) (last - first + 1));
            }
        }
        throw SettingKeys.LEVEL.refusal(
                "refusal.generated", Refusal.quote(name), String.valueOf(Integer.MAX_VALUE), MOST);
    }

    static List<NamedLevel> named(WorldKind world, int first, int count) {
        if (count < 0 || count > MOST) {
            throw new IllegalArgumentException(count + " levels are not from 0 to " + MOST);
        }
        return IntStream.range(0, count)
                .mapToObj(i -> new NamedLevel(name(first + i), level(world, first + i)))
                .toList();
    }

    private static List<Level<?>> levels(WorldKind world, int first, int count) {
        return named(world, first, count).stream()
                .<Level<?>>map(NamedLevel::level)
                .toList();
    }

    private static Level<?> level(WorldKind world, int number) {
        return number <= MOST || (number >= FIRST_UNSEEN && number < FIRST_UNSEEN + MOST)
                ? MADE.computeIfAbsent(
                        new Key(world, number), key -> world.world().generate(number))
                : world.world().generate(number);
    }
}
