#!/bin/sh
# Installs Edge Tutor for this user, with no network. Run: sh install.sh [--start-at-boot]
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit 1
fail() {
  echo "$1" >&2
  exit 1
}

# The installer checks every other file.
(cd "$here" && printf '%s  %s\n' @INSTALLER_SHA256@ installer.pyz @MANIFEST_SHA256@ manifest.json |
  sha256sum -c >/dev/null 2>&1) ||
  fail "The bundle is damaged: installer.pyz or manifest.json is missing or changed. Copy the whole folder again."

for python in python@PYTHON@ python3; do
  if [ "$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)" = @PYTHON@ ]; then
    exec "$python" -I -S "$here/installer.pyz" "$here" "$@"
  fi
done
fail "This bundle needs Python @PYTHON@, and this machine has $(python3 -V 2>/dev/null || echo no Python). \
Install Python @PYTHON@, or make the bundle on a machine with the same system as this one."
