package genearcade.world.race;

import genearcade.world.geometry.Point;

/** A point of a track's centre line, with the width of the road on each side of it. */
public record TrackPoint(Point centre, double right, double left) {}
