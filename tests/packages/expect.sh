# shellcheck shell=bash
# expect TEXT COMMAND... fails unless the command prints the text.
expect() {
    local output
    output=$("${@:2}" 2>&1) || true
    if [[ $output != *"$1"* ]]; then
        printf '%s\n' "expected '$1' from: ${*:2}" "$output" >&2
        exit 1
    fi
    echo "passed: $1"
}
