# shellcheck shell=bash
# What the tests of the packages share: a built kit, a scratch folder, and a way to expect output.
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
# shellcheck source=tests/packages/expect.sh
source "$root/tests/packages/expect.sh"
require_packages "${kit_packages[@]}" "$watcher_package"
build_if_stale kit2048
build_if_stale kit2048-web
require_languages

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
cd "$scratch" || exit
export XDG_CACHE_HOME=$scratch/cache
