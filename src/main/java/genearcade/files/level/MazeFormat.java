package genearcade.files.level;

import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.text.TextFile;
import genearcade.files.text.YamlFile;
import genearcade.world.Level;
import genearcade.world.geometry.Point;
import genearcade.world.maze.MazeLevel;
import java.util.ArrayList;
import java.util.List;
import org.yaml.snakeyaml.nodes.Node;

/** YAML with two lists of points, {@code left} and {@code right}, and a {@code start}. */
final class MazeFormat implements LevelFormat {
    private static final String WALL = "'left: [[0, 0.1], [1, 0.1]]'";
    private static final String START = "'start: {x: 0.1, y: 0, heading: 0}'";

    @Override
    public WorldKind world() {
        return WorldKind.MAZE;
    }

    @Override
    public boolean resembles(TextFile file) {
        return file.hasKey("left|right");
    }

    @Override
    public String extension() {
        return "yaml";
    }

    @Override
    public MazeLevel parse(TextFile file) {
        YamlFile yaml = new YamlFile(file);
        YamlFile.Fields maze = yaml.fields(yaml.root(WALL), WALL, "left", "right", "start");
        List<Point> left = points(yaml, maze.get("left"));
        List<Point> right = points(yaml, maze.get("right"));
        YamlFile.Fields start = yaml.fields(maze.get("start"), START, "x", "y", "heading");
        return new MazeLevel(
                left,
                right,
                new Point(yaml.number(start.get("x")), yaml.number(start.get("y"))),
                yaml.number(start.get("heading")));
    }

    private static List<Point> points(YamlFile yaml, Node wall) {
        List<Point> points = new ArrayList<>();
        for (Node point : yaml.items(wall, WALL)) {
            List<Node> xy = yaml.items(point, "[0, 0.1]");
            if (xy.size() != 2) {
                throw yaml.refusal(point, "refusal.maze.point", points.size() + 1, xy.size());
            }
            points.add(new Point(yaml.number(xy.get(0)), yaml.number(xy.get(1))));
        }
        return points;
    }

    @Override
    public String write(Level<?> level) {
        MazeLevel maze = (MazeLevel) level;
        return "left: " + written(maze.left()) + "\nright: " + written(maze.right()) + "\nstart: {x: "
                + ValueDomain.plain(maze.start().x()) + ", y: "
                + ValueDomain.plain(maze.start().y()) + ", heading: " + ValueDomain.plain(maze.heading()) + "}\n";
    }

    private static String written(List<Point> wall) {
        return wall.stream()
                .map(point -> List.of(ValueDomain.plain(point.x()), ValueDomain.plain(point.y())))
                .toList()
                .toString();
    }
}
