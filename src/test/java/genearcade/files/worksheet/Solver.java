package genearcade.files.worksheet;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** Works a copy out as a student does, from the text of its two sides and from nothing else. */
final class Solver {

    /** A child, its parents, its finished genes, and the numbers of those that flipped. */
    record Child(String name, List<String> parents, String genes, List<Integer> flipped) {}

    final Map<String, String> genes = new LinkedHashMap<>();
    final List<String> shares = new ArrayList<>();
    final List<BigDecimal> runningTotals = new ArrayList<>();
    final List<String> picks = new ArrayList<>();
    final List<Child> children = new ArrayList<>();
    private final Map<String, Double> fitness = new HashMap<>();
    private final Map<String, List<String>> parents = new HashMap<>();

    Solver(Element front, Element back) {
        for (Element row : front.select(".cars tr:has(td)")) {
            genes.put(row.child(0).text(), String.join("", row.select(".gene").eachText()));
            fitness.put(
                    row.child(0).text(),
                    Double.valueOf(row.children().last().text().replaceAll("[,%]", "")));
        }
        shareOut(front);
        List<Element> rows = front.select(".parents tr");
        for (int family = 1; family < rows.get(0).childrenSize(); family++) {
            List<String> both = List.of(
                    pick(rows.get(1).child(family).text()),
                    pick(rows.get(3).child(family).text()));
            picks.addAll(both);
            all("#\\d+", rows.get(0).child(family).text()).forEach(child -> parents.put(child, both));
        }
        // The rule names the lowest draw, the highest and the threshold.
        int below = Integer.parseInt(
                all("\\d+", back.expectFirst(".mutation").text()).get(2));
        back.select(".child").forEach(child -> children.add(breed(child, below)));
    }

    static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private void shareOut(Element front) {
        int decimals = new BigDecimal(all("0\\.0*1", front.select("p").text()).get(0)).scale();
        List<BigDecimal> weights = front.select(".shares tr").get(1).select("td").eachText().stream()
                .map(BigDecimal::new)
                .toList();
        BigDecimal sum = weights.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal soFar = BigDecimal.ZERO;
        for (BigDecimal weight : weights) {
            BigDecimal share = weight.movePointRight(2).divide(sum, decimals, RoundingMode.HALF_UP);
            soFar = soFar.add(share);
            shares.add(share.toPlainString());
            runningTotals.add(soFar);
        }
    }

    private String pick(String draw) {
        List<String> cars = List.copyOf(genes.keySet());
        if (draw.startsWith("#")) {
            return cars.stream()
                    .filter(all("#\\d+", draw)::contains)
                    .reduce((upper, lower) -> fitness.get(lower) > fitness.get(upper) ? lower : upper)
                    .orElseThrow();
        }
        return cars.get(IntStream.range(0, cars.size())
                .filter(place -> runningTotals.get(place).compareTo(new BigDecimal(draw)) > 0)
                .findFirst()
                .orElseThrow());
    }

    private Child breed(Element rows, int below) {
        String name = all("#\\d+", rows.text()).get(0);
        StringBuilder child = new StringBuilder();
        for (String part : rows.expectFirst(".parts").text().split(" \\+ ", -1)) {
            List<String> ends = all("\\d+", part);
            child.append(
                    genes.get(parents.get(name).get(part.charAt(0) - 'A')),
                    Integer.parseInt(ends.get(0)) - 1,
                    Integer.parseInt(ends.get(ends.size() - 1)));
        }
        List<String> draws = rows.select(".draw").eachText();
        List<Integer> flipped = IntStream.rangeClosed(1, child.length())
                .filter(gene -> Integer.parseInt(draws.get(gene - 1)) < below)
                .boxed()
                .toList();
        flipped.forEach(gene -> child.setCharAt(gene - 1, child.charAt(gene - 1) == 'L' ? 'R' : 'L'));
        return new Child(name, parents.get(name), child.toString(), flipped);
    }
}
