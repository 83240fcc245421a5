import java.io.IOException;

public class RotateDriver {
    public static void main(String[] arguments) throws IOException {
        Call.serve(call -> Call.cellsOf(Rotate.rotateClockwise(call.board())));
    }
}
