import java.io.IOException;

public class MergeLineDriver {
    public static void main(String[] arguments) throws IOException {
        Call.serve(call -> MergeLine.mergeLine(call.numbers));
    }
}
