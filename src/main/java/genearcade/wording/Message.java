package genearcade.wording;

import java.util.List;

/**
 * A key of the resource bundle, and what goes into its gaps.
 *
 * @param arguments other messages, or things that are written as they would be typed: 20000, not 20,000
 */
public record Message(String key, List<Object> arguments) {
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Such as "A, B and C". There must be at least one. */
    public static Message list(List<Message> items) {
        Message last = items.get(items.size() - 1);
        return items.subList(0, items.size() - 1).stream()
                .reduce((some, next) -> of("list.more", some, next))
                .map(some -> of("list.last", some, last))
                .orElse(last);
    }

    public String in(Language language) {
        return language.format(key)
                .format(arguments.stream()
                        .map(argument -> argument instanceof Message inner ? inner.in(language) : argument.toString())
                        .toArray());
    }

    @Override
    public String toString() {
        return in(Language.ENGLISH);
    }
}
