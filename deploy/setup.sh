# What deploy/run, deploy/test and .ci/run share. They set $root, the checkout, and then read this file.
# Everything here writes to standard error, which leaves standard output to the program that runs next.
# shellcheck shell=sh

venv=${root:?}/.venv
tools=$root/.tools
PATH=$venv/bin:$tools/bin:$PATH
export PATH

say() { printf 'redhook setup: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Runs a setup step. Two commands started together take turns, where the system has flock.
alone() {
    mkdir -p "$tools" || die "cannot write to $root."
    (
        if have flock; then flock 9; fi
        "$@" 9>&- </dev/null >&2
    ) 9>"$tools/lock"
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif ! have sudo; then
        return 1
    elif [ -t 2 ]; then
        sudo "$@"
    else
        sudo -n "$@"
    fi
}

# system_install DEBIAN_NAME OTHER_NAME
system_install() {
    if have apt-get; then
        say "installing $1 with apt-get"
        # One unreachable source fails the update, though the package may well be in another.
        as_root apt-get -qq update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "$1"
    elif have brew; then
        say "installing $2 with brew" && brew install "$2"
    elif have dnf; then
        say "installing $2 with dnf" && as_root dnf -q install -y "$2"
    elif have apk; then
        say "installing $2 with apk" && as_root apk add "$2"
    elif have pacman; then
        say "installing $2 with pacman" && as_root pacman -S --needed --noconfirm "$2"
    else
        return 1
    fi
}

find_python() {
    for python in ${PYTHON:-} python3 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    die "Python 3.11 or newer is needed. Install it, or name it in PYTHON."
}

make_venv() {
    rm -rf "$venv"
    hash -r
    find_python
    say "making a Python environment in $venv"
    if ! "$python" -c 'import ensurepip' 2>/dev/null && have apt-get; then
        system_install "$("$python" -c 'import sys; print("python3.%d-venv" % sys.version_info[1])')" || true
    fi
    "$python" -m venv "$venv" || die "$python cannot make an environment: its venv module is missing or broken."
    printf '%s\n' "$root" >"$venv/checkout"
}

# An environment stops working when its Python is removed or its checkout is moved.
venv_works() { [ -x "$venv/bin/python" ] && [ "$(cat "$venv/checkout" 2>/dev/null)" = "$root" ]; }
wanted() { cat "$root/pyproject.toml" "$root/deploy/constraints.txt" | cksum; }
installed() { venv_works && [ "$(cat "$venv/installed-$1" 2>/dev/null)" = "$(wanted)" ]; }

install_packages() {
    if installed "$1"; then return; fi
    venv_works || make_venv
    say "installing Red Hook and the libraries it needs to $1; the first time takes a minute or so"
    kind=$1
    if [ "$kind" = test ]; then set -- -e ".[dev]"; else set -- -e .; fi
    cd "$root" || exit
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -c deploy/constraints.txt "$@" ||
        die "pip could not install the libraries; its reason is above."
    wanted | tee "$venv/installed-run" >"$venv/installed-$kind"
}

# need_packages run|test
need_packages() { installed "$1" || alone install_packages "$1"; }

have_redis() {
    for server in redis-server valkey-server; do
        case $("$server" --version 2>/dev/null) in
            *" v="[1-6].*) ;;
            *" v="*) return 0 ;;
        esac
    done
    return 1
}

install_redis() {
    if have_redis; then return; fi
    say "there is no Redis 7 or newer on PATH"
    # conda-forge comes first, as it needs no root and starts no system service.
    for conda in micromamba mamba conda; do
        have "$conda" || continue
        say "installing redis-server from conda-forge into $tools/redis with $conda"
        rm -rf "$tools/redis"
        if "$conda" create --quiet --yes --prefix "$tools/redis" --override-channels -c conda-forge redis-server; then
            mkdir -p "$tools/bin"
            ln -sf ../redis/bin/redis-server "$tools/bin/redis-server"
            hash -r
            if have_redis; then return; fi
        fi
    done
    system_install redis-server redis || true
    hash -r
    have_redis
}

need_redis() { have_redis || alone install_redis; }
need_chromium() { have chromium || { alone system_install chromium chromium && have chromium; }; }
