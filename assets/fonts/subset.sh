#!/bin/sh
# Cuts the bundled fonts down to what the games draw, because every web page carries them.
# Needs Debian's fonts-inter and fonts-noto-color-emoji, and `pip install fonttools`.
set -eu
cd "$(dirname "$0")"

inter=/usr/share/fonts/opentype/inter
noto=/usr/share/fonts/truetype/noto

# Basic Latin, Latin-1 and Latin Extended-A; the accents of decomposed text; dashes, quotes and thin spaces.
ranges=20-7E,A0-17F,300-304,306-308,30A-30C,326-328,2009,2010-2015,2018-201A,201C-201E,202F
signs='ƏəȘșȚț•…′″‹›₺€−≤≥≠≈←↑→↓✓✗★☆■□▲△▼▽●○◆◇π√∞⅓⅛⁴'
emoji='🧠🏆🎯🚀🔥🎉🏅🥇🥈🥉🔊🔇⚙⏰⏸💡📖🌍✨⭐🧩🔢📐🍕🎈🕒🛒📏🔁🎲🎮😀😎🙂❤👍🐱🐶🦊🦁🦄⚽⚠🔒🔑🗑'
# Copyright, names and licence, and the typographic family (16, 17) that makes three weights one family.
names=0,1,2,3,4,5,6,13,14,16,17

# No ligatures: "fi" would hide the dot that tells i from ı. Without subroutines the outlines gzip better.
for weight in Regular SemiBold ExtraBold; do
    pyftsubset "$inter/Inter-$weight.otf" --output-file="Inter-$weight.otf" --unicodes="$ranges" --text="$signs" \
        --layout-features=kern,mark,ccmp,tnum --name-IDs="$names" --notdef-outline --no-hinting --desubroutinize
done

# U+FE0F keeps the table that lets "❤" followed by the emoji selector shape as one glyph.
pyftsubset "$noto/NotoColorEmoji.ttf" --output-file=NotoColorEmoji.ttf --unicodes=FE0F --text="$emoji" \
    --layout-features='' --name-IDs="$names" --drop-tables+=GSUB,vhea,vmtx
