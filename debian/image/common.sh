# shellcheck shell=bash
# What the scripts that build the image share.

fail() {
    echo "make image: $*" >&2
    exit 1
}
