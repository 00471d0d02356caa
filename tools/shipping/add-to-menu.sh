#!/bin/sh
# Lists the game among your applications. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# A launcher needs full paths, and has its own rules for quoting them.
icon=$(printf '%s' "$here/icon.png" | sed 's/\\/\\\\/g')
program=$(printf '%s' "$here/scorpion" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/scorpion.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon"
} >"$menu/scorpion.desktop"
printf 'Added. To undo that, delete %s\n' "$menu/scorpion.desktop"
