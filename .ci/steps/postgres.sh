# shellcheck shell=bash
# Starts a throw-away PostgreSQL cluster on a socket, and names it in QIPAN_TEST_POSTGRES.
# The cluster is stopped and deleted when the shell that sourced this file has gone.

start_postgres() {
  local initdb bin dir as=() shell=$$
  apt_install pg_ctlcluster postgresql
  initdb=$(compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1)
  bin=$(dirname "$initdb")
  dir=$(mktemp -d /tmp/qipan-postgres.XXXXXX) # A socket's path must be short.
  as=(env -C "$dir")
  if [ "$(id -u)" = 0 ]; then # PostgreSQL refuses to run as root.
    chown postgres "$dir"
    chmod 711 "$dir" # The pooler, which refuses too, runs as a third user.
    as=(env -C "$dir" setpriv --reuid postgres --regid postgres --init-groups)
  fi
  "${as[@]}" "$initdb" --no-sync --auth trust --username qipan --encoding UTF8 --no-locale "$dir/data" >/dev/null
  "${as[@]}" "$bin/pg_ctl" start --silent --wait --pgdata "$dir/data" --log "$dir/log" \
    --options "-c listen_addresses= -c unix_socket_directories=$dir -c max_connections=200" >/dev/null
  # A watcher, since a trap would replace the traps of other steps.
  ( (
    tail --pid "$shell" -f /dev/null
    "${as[@]}" "$bin/pg_ctl" stop --silent --mode immediate --pgdata "$dir/data"
    rm -rf "$dir"
  ) </dev/null >/dev/null 2>&1 & )
  export QIPAN_TEST_POSTGRES="postgres://qipan@/postgres?host=$dir"
}

# The store is tested behind a pooler too. Debian puts it where only root looks.
export PATH=$PATH:/usr/sbin
apt_install pgbouncer pgbouncer

# The session in docs/http-api.md runs as a test.
apt_install curl curl
apt_install jq jq

[ -n "${QIPAN_TEST_POSTGRES:-}" ] || start_postgres
