# Sourced by the other scripts. `install [EXTRA,...]` brings .venv up to date with pyproject.toml.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

find_python() {
    for python in ${PYTHON:-python3 python3.13 python3.12 python3.11 python}; do
        if "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null
        then
            echo "$python"
            return
        fi
    done
    echo "Sporefield needs Python 3.11, 3.12 or 3.13. Install one, or name it in \$PYTHON." >&2
    return 1
}

install() {
    local stamp=".venv/installed-${1:-game}" wanted python
    wanted="$PWD $(cksum < pyproject.toml)"
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && .venv/bin/python -c "" 2>/dev/null; then
        return
    fi
    if ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        if ! "$python" -m venv --clear .venv; then
            echo "Python could not make .venv. On Debian or Ubuntu, install python3-venv." >&2
            return 1
        fi
    fi
    echo "Installing Sporefield's Python packages into $PWD/.venv ..." >&2
    .venv/bin/python -m pip install --quiet --disable-pip-version-check -e ".${1:+[$1]}" >&2
    echo "$wanted" > "$stamp"
}

# `install_debian_packages WHY PACKAGE...` installs those that are missing.
install_debian_packages() {
    local why=$1 sudo=
    shift
    if [ "$(dpkg-query -W -f '${Status}\n' "$@" 2>&1 | grep -vc 'ok installed')" != 0 ]; then
        [ "$(id -u)" = 0 ] || sudo=sudo
        echo "$why Installing with apt-get: $*" >&2
        $sudo apt-get update -qq
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
    fi
}

# What PyInstaller needs from Debian, whose own Python comes without its shared library.
release_packages() {
    [ -e .venv/bin/python ] || return 0 # scripts/wine needs no .venv
    .venv/bin/python -c 'import sys
print("binutils", "libpython%d.%d-dev" % sys.version_info[:2] * (sys.base_prefix == "/usr"))'
}

# The phones' page is tested in Chromium. Ubuntu has it only as a snap, so that is left to the user.
install_browser() {
    if grep -qsx 'ID=debian' /etc/os-release; then
        install_debian_packages "The phones' page needs a browser." chromium-headless-shell
    fi
}

# Runs a command on a private virtual screen on Linux, and on the real one elsewhere.
on_virtual_screen() {
    if [ "$(uname)" != Linux ]; then
        "$@"
        return
    fi
    if command -v apt-get >/dev/null; then
        # The release's tests build it, and play it with xdotool.
        install_debian_packages "The window needs a virtual screen." xvfb xauth libgl1 libegl1 \
            libglu1-mesa libgl1-mesa-dri libfontconfig1 libxrender1 xdotool $(release_packages)
    elif ! command -v xvfb-run >/dev/null; then
        echo "Install Xvfb, xauth, xdotool and Mesa's OpenGL with your package manager," \
            "then try again." >&2
        return 1
    fi
    xvfb-run --auto-servernum --server-args="-screen 0 3840x2160x24 -noreset" "$@"
}
