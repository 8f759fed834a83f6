#!/bin/sh
# Adds Sporefield to this user's applications menu. The game stays in the folder where it is.
set -eu

case ${XDG_DATA_HOME:-} in
    /*) data=$XDG_DATA_HOME ;;
    *) data=$HOME/.local/share ;;
esac
entry=$data/applications/sporefield.desktop
icons=$data/icons/hicolor

case $* in
    "") ;;
    --remove)
        rm -f "$entry" "$icons/256x256/apps/sporefield.png"
        echo "Sporefield is off the menu. Its folder and your saves are untouched."
        exit
        ;;
    *)
        echo "Usage: install.sh [--remove]" >&2
        exit 2
        ;;
esac

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
if [ ! -x "$here/sporefield" ]; then
    echo "install.sh must stay in the folder that holds the sporefield program." >&2
    exit 1
fi
case $here in
    *[[:cntrl:]]*)
        echo "A menu cannot name a folder with a tab or line break in it. Rename it first." >&2
        exit 1
        ;;
esac

# Exec is unescaped three times: as a string, as a quoted argument, and for % codes.
program=$(printf '%s\n' "$here/sporefield" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
case $here in
    # Menus look for the program before they undo %%, and a program's name may not hold =.
    *[%=]*) command="/bin/sh -c \"exec \\\\\"\\\\\$0\\\\\"\" \"$program\"" ;;
    *) command="\"$program\"" ;;
esac

mkdir -p "$data/applications" "$icons/256x256/apps"
cp "$here/sporefield.png" "$icons/256x256/apps/"
touch "$icons" # tells the desktop that its icon cache is stale
cat > "$entry" <<END
[Desktop Entry]
Type=Application
Name=Sporefield
Comment=Mushroom tactics for a crowd sharing one device
Exec=$command
Icon=sporefield
Terminal=false
Categories=Game;BoardGame;StrategyGame;
StartupWMClass=Sporefield
END
echo "Sporefield is in the applications menu, under Games. To undo this: install.sh --remove"
