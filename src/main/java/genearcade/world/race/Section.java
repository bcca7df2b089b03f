package genearcade.world.race;

import genearcade.world.geometry.LineSegment2D;

/**
 * The road between two gates, with all that a car in it asks for in every step.
 *
 * @param start how far along the centre line it begins, in the first lap
 */
record Section(int index, LineSegment2D back, LineSegment2D front, NearbyWalls reach, double start, double length) {}
