import java.io.IOException;

public class FourDirectionsDriver {
    public static void main(String[] arguments) throws IOException {
        Call.serve(call -> Call.cellsOf(switch (call.direction()) {
            case LEFT -> FourDirections.moveLeft(call.board());
            case UP -> FourDirections.moveUp(call.board());
            case RIGHT -> FourDirections.moveRight(call.board());
            case DOWN -> FourDirections.moveDown(call.board());
        }));
    }
}
