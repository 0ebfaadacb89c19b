# shellcheck shell=bash
# The web board is tested in Chromium, and the WebAssembly package in Node. .ci/lint-js installs its own tools.
apt_install chromium chromium
apt_install node nodejs
apt_install npm npm
[ -e /usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc ] || apt_install fonts-noto-cjk fonts-noto-cjk
npm ci --silent --prefix cmd/internal/peers/ffish # Games are compared with it.
