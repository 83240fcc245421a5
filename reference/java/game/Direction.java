package game;

/** In clockwise order. */
public enum Direction {
    LEFT, UP, RIGHT, DOWN;

    /** Where an arrow points after a quarter turn: left becomes up. */
    public Direction turnedClockwise() {
        return values()[(ordinal() + 1) % 4];
    }
}
