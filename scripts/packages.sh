# Sourced by the other scripts: which system packages they need, and how to get them.

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
WINDOW_PACKAGES=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2)
TEST_PACKAGES=(xvfb xdotool)

# Installs whichever of the named Debian packages are missing. Elsewhere on Linux it only names them.
need_packages() {
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Tidewire needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "System packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing missing system packages with apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Makes sure of a Python environment with the art scripts' packages, and names its programs' folder PYTHON_BIN.
need_python() {
    local environment="${CARGO_TARGET_DIR:-target}/python"
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    [ -x "$environment/bin/pip" ] || python3 -m venv "$environment"
    PYTHON_BIN="$environment/bin"
    "$PYTHON_BIN/pip" install --quiet --disable-pip-version-check -r art/requirements.txt
}
