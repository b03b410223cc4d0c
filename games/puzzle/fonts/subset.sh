#!/bin/sh
# subset.sh FOLDER: cuts Montserrat down to Turkish and English, because every puzzle's web page carries it.
# FOLDER holds Google Fonts' static files, such as Montserrat_600SemiBold.ttf. Needs `pip install fonttools`.
set -eu
from=$(cd "$1" && pwd)
cd "$(dirname "$0")"

for face in 400Regular 600SemiBold 800ExtraBold; do
    pyftsubset "$from/Montserrat_$face.ttf" --output-file="Montserrat-${face#???}.ttf" \
        --unicodes=20-7E,A0,2018,2019,201C,201D \
        --text='ÇĞİÖŞÜçğıöşüÂÎÛâîû·×–—…•−' --layout-features=kern,tnum --name-IDs=0,1,2,3,4,5,6,13,14,16,17 \
        --notdef-outline --no-hinting
done
