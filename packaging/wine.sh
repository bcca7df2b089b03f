#!/usr/bin/env bash
# Makes the Windows folder on Linux with Wine, and checks that it gives the jar's results.
# It needs target/gene-arcade.jar, a display, the locale ja_JP.UTF-8, and the folder of a Windows JDK 24 or later.
# Given the folder of a Windows Python too, it also runs the Python starter.
set -euo pipefail
windows_java=$(realpath "${1:?name the folder of a Windows JDK}")/bin/java.exe
windows_python=${2:+$(realpath "$2")/python.exe}
cd "$(dirname "$0")/.."
jar=$PWD/target/gene-arcade.jar

export WINEPREFIX=$PWD/target/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
wineboot --init
# JavaFX does not start without a font in the Windows folder.
cp "$(fc-match --format '%{file}' sans-serif)" "$WINEPREFIX/drive_c/windows/Fonts"
# Wine cannot delete the links that a Linux build leaves there.
rm -rf target/app target/app-work
# Java's own random generator lists the network adapters, which crashes under Wine 8.
printf 'security.provider.1=SunMSCAPI\nsecurity.provider.2=SUN\n' >target/wine.security
JAVA_TOOL_OPTIONS=-Dprism.order=sw wine "$windows_java" -Djava.security.properties=target/wine.security packaging/AppFolder.java

# From here on it is a Japanese Windows, whose code page is not UTF-8.
wineserver --wait
export LC_ALL=ja_JP.UTF-8
folder="$WINEPREFIX/drive_c/授業 資料 1"
rm -rf "$folder"
unzip -q target/app/GeneArcade-*-windows-x64.zip -d "$folder"
cd "$folder"

same() {
    java -jar "$jar" "$@" >linux.json
    wine GeneArcade/gene-arcade.exe "$@" >windows.json
    cmp linux.json windows.json
    echo "same: $*"
}
for setup in {breakout,platformer,maze,race}/article maze/network race/styles; do
    same run "$setup" --seed 7 --generations 30 --json
done
wine GeneArcade/gene-arcade.exe run race/article --seed 7 --generations 5 --save "C:\\授業 資料 1\\走行 記録.garun"
same run --resume "走行 記録.garun" --generations 10 --json

# A starter's first run: one in the app's folder, and one that has to name the app by its whole path.
starter() {
    (cd "$1" && wine "$folder/GeneArcade/gene-arcade.exe" starter "$2" && wine "${@:3}" "$2" </dev/null 2>&1 | cat)
    java -jar "$jar" check "$1"/records/*
}
mkdir "宿題 2"
starter "宿題 2" Mine.java "$windows_java"
if [ -n "$windows_python" ]; then
    starter GeneArcade mine.py "$windows_python"
    starter "宿題 2" "私の 方法.py" "$windows_python"
fi
