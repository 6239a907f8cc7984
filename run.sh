#!/bin/sh
# Runs make24. In a clone, it first builds it if the sources have changed. With no arguments it solves the sample data.
set -eu
: "${PATH:=/usr/local/bin:/usr/bin:/bin}"
export PATH

root=$(dirname -- "$(readlink -f -- "$0")")
# The unpacked archive has no sources, and is the program itself.
app=$root
if [ -e "$root/pom.xml" ]; then
  # Each state of the sources gets a folder of its own, so a build never changes the files of a running job.
  state=$(cd "$root" && find pom.xml src/main -type f -exec cksum {} + | LC_ALL=C sort | cksum)
  app=$root/target/app-${state%% *}
fi

build() {
  [ ! -d "$app" ] || return 0
  cd "$root"
  [ ! -t 2 ] || echo "make24: building" >&2
  work=$(mktemp -d target/build.XXXXXX)
  trap 'rm -rf "$work"' EXIT
  trap 'exit 1' HUP INT TERM
  # The wrapper keeps Maven under HOME, which cron may not set.
  HOME=${HOME:-$(unset HOME && eval echo "~$(id -un)")}
  export HOME
  if ! LC_ALL=C.UTF-8 ./mvnw -B -q -Dquick="$work" -Dmaven.test.skip package </dev/null >"$work/log" 2>&1; then
    cat "$work/log" >&2
    echo "make24: the build failed; it needs a JDK 17 or newer and, the first time, the network" >&2
    exit 1
  fi
  mkdir -p "$work/${app##*/}/bin" "$work/${app##*/}/lib"
  cp src/main/sh/make24 "$work/${app##*/}/bin/"
  mv "$work"/make24-*-cli.jar "$work/${app##*/}/lib/make24.jar"
  # One rename, which fails harmlessly if another build got there first.
  mv "$work/${app##*/}" target/ 2>/dev/null || [ -d "$app" ]
  find target -maxdepth 1 \( -name 'app-*' -o -name 'build.*' \) -mtime +7 -exec rm -rf {} +
  # The launcher archives the classes of Parquet and xlsx at their first use, which would double that job's time.
  sh "$app/bin/make24" solve --puzzle '3 8' --format parquet </dev/null >/dev/null 2>&1 || :
}

if [ ! -d "$app" ]; then
  if ! mkdir -p "$root/target" 2>/dev/null || [ ! -w "$root/target" ]; then
    echo "make24: it must be built first, and $root is read-only" >&2
    exit 1
  fi
  # Taking turns only saves work and downloads, so a system without flock goes ahead.
  (
    ! command -v flock >/dev/null || flock 9
    build
  ) 9>"$root/target/build-lock" >&2
fi

if [ $# -eq 0 ]; then
  mkdir -p "$root/output"
  set -- solve "$root/sample-data/puzzles.csv" -o "$root/output/puzzles.csv" -o "$root/output/puzzles.json"
fi
exec sh "$app/bin/make24" "$@"
