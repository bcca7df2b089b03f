#!/bin/sh
# Puts this folder's Gene Arcade into this user's applications menu, and lets it open saved runs, experiments and records.
# "file-types.sh --remove" undoes it.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/gene-arcade.desktop
types=$data/mime/packages/gene-arcade.xml
mkdir -p "$data/applications" "$data/mime/packages"

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$types"
else
    cat > "$entry" <<END
[Desktop Entry]
Type=Application
Name=Gene Arcade
Exec="$here/bin/GeneArcade" %F
Icon=$here/lib/GeneArcade.png
Categories=Education;
MimeType=application/x-gene-arcade;
END
    cat > "$types" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gene-arcade">
    <comment>Gene Arcade</comment>
    <glob pattern="*.garun"/>
    <glob pattern="*.gaexp"/>
    <glob pattern="*.garec"/>
    <glob pattern="*.gahand"/>
  </mime-type>
</mime-info>
END
fi
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
