package logic;

/** The wall that the tiles move to. */
public enum Side { NORTH, EAST, SOUTH, WEST }
