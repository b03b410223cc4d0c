#!/bin/sh
# install.sh [--remove]: puts Misket in this user's applications menu, or takes it out again. Saves are left alone.
set -eu

here=$(dirname -- "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/misket
entry=$data/applications/misket.desktop
icon=$data/icons/hicolor/scalable/apps/misket.svg
papers=$data/doc/misket

case "$*" in
    "") ;;
    --remove)
        rm -f -- "$program" "$entry" "$icon"
        rm -rf -- "$papers"
        echo "Misket kaldırıldı; kayıtların duruyor. / Misket is removed; your saves are kept."
        exit
        ;;
    *) echo "usage: install.sh [--remove]" >&2 && exit 2 ;;
esac

install -D -m 755 -- "$here/misket" "$program"
install -D -m 644 -- "$here/misket.svg" "$icon"
install -d -- "$papers" "$data/applications"
install -m 644 -- "$here"/*.txt "$papers"

# A menu's PATH may lack ~/.local/bin, so the entry gets the whole path. The format escapes it twice: as an argument,
# and then as a value.
quoted=$(printf '%s\n' "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
while IFS= read -r line; do
    case $line in
        Exec=misket*) printf 'Exec="%s"%s\n' "$quoted" "${line#Exec=misket}" ;;
        *) printf '%s\n' "$line" ;;
    esac
done <"$here/misket.desktop" >"$entry"
echo "Misket artık uygulamalar menüsünde. / Misket is now in the applications menu."
