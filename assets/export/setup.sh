#!/bin/bash
# Gradescope runs this once, as root, to build the image. The kit comes built, with its libraries.
set -euo pipefail
source_folder=$(dirname "$(readlink -f "$0")")

missing=()
while IFS=: read -r package file; do
    [[ -e $file ]] || missing+=("$package")
done <"$source_folder/packages.txt"
if ((${#missing[@]} > 0)); then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    # Gradescope's own image would otherwise get Java 11.
    if apt-cache show openjdk-17-jdk-headless &>/dev/null; then
        missing=("${missing[@]/default-jdk-headless/openjdk-17-jdk-headless}")
    fi
    apt-get install -y --no-install-recommends "${missing[@]}"
fi

# Students' code runs as the user nobody, who must not see the reference solutions, the seed or
# the extra inputs.
chmod 700 "$source_folder"
chmod +x "$source_folder"/kit/bin/* "$source_folder"/kit/lib/kit2048/*

# Grading once shows that the kit runs here, and leaves its compiled headers in the image.
trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT
mkdir "$trial/submission"
if grep -qx -e --problem "$source_folder/options.txt"; then
    printf '#include <bits/stdc++.h>\nint main() {}\n' >"$trial/submission/main.cpp"
else
    # An untouched stub would not be compiled.
    for stub in "$source_folder"/kit/share/kit2048/student/*.cpp; do
        { cat "$stub" && echo '// Edited.'; } >"$trial/submission/${stub##*/}"
    done
fi
bash "$source_folder/run_autograder" "$trial"
