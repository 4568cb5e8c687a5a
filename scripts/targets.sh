# What scripts/cross, scripts/package and scripts/try-package share. They read it from the project's top folder.
builds=$(realpath -m "${CARGO_TARGET_DIR:-target}")
downloads=$builds/cross
packages=$builds/packages
arm_root=$downloads/arm64
version=$(sed -n '0,/^version = /s/^version = "\(.*\)"/\1/p' Cargo.toml)

refuse() {
  echo "$1" >&2
  exit 2
}

# Sets the short name `system`, Rust's `target`, and the `name` of its archive, from either of the first two.
choose_target() {
  case $1 in
    linux | x86_64-unknown-linux-gnu) system=linux target=x86_64-unknown-linux-gnu name=linux-x86_64 ;;
    pi | aarch64-unknown-linux-gnu) system=pi target=aarch64-unknown-linux-gnu name=linux-aarch64 ;;
    windows | x86_64-pc-windows-gnu) system=windows target=x86_64-pc-windows-gnu name=windows-x86_64 ;;
    macos | aarch64-apple-darwin) system=macos target=aarch64-apple-darwin name=macos-aarch64 ;;
    *) refuse "there is no target '$1': there are linux, pi, windows and, only to type-check, macos" ;;
  esac
  name=pentacade-$version-$name
}
