#!/bin/sh
# Cuts the characters that English and Turkish need out of the two fonts, for the first load.
# It needs `pip install fonttools brotli`. src/ui/theme/fonts.css repeats the ranges.
set -eu
cd "$(dirname "$0")/.."

COMMON=U+20-22,U+25,U+27-29,U+2B-3B,U+3F,U+41-5A,U+5F,U+61-7A,U+A0,U+B1,U+B7,U+C2,U+C7,U+D6-D7,U+DC,U+E2,U+E7,U+EE,U+F6,U+FB-FC,U+131,U+2013,U+2019,U+201C-201D,U+2026,U+2212
TURKISH=U+11E-11F,U+130,U+15E-15F
narrowed=$(mktemp)
trap 'rm "$narrowed"' EXIT

cut() {
  pyftsubset "$1" --unicodes="$2" --layout-features=calt,kern,liga,locl,rvrn,tnum --flavor=woff2 \
    --output-file="src/ui/theme/fonts/$3.woff2"
}

cut_both() {
  # No text is lighter than 500.
  fonttools varLib.instancer --quiet --output "$narrowed" \
    "node_modules/@fontsource-variable/manrope/files/manrope-$1-wght-normal.woff2" wght=500:800
  cut "$narrowed" "$2" "manrope-$3"
  cut "node_modules/@fontsource/fraunces/files/fraunces-$1-700-normal.woff2" "$2" "fraunces-$3"
}

cut_both latin "$COMMON" common
cut_both latin-ext "$TURKISH" turkish
