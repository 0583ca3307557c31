#!/bin/sh
# compose.sh start            Start the site, or replace a running one's services without stopping play.
# compose.sh backup FILE      Save Redis's data.
# compose.sh restore FILE     Replace Redis's data with a backup.
# compose.sh ARGUMENT...      Anything else goes to Docker Compose: ps, logs, exec, up --scale, down.
#
# Lists of services and container ids are split on spaces on purpose.
# shellcheck disable=SC2086
set -eu
here=$(cd "$(dirname "$0")" && pwd)
services="gateway lobby table bot chat"
export COMPOSE_PROJECT_NAME="${COMPOSE_PROJECT_NAME:-pisti}"
if docker compose version >/dev/null 2>&1; then program="docker compose"; else program=docker-compose; fi

compose() { $program --file "$here/compose.yaml" --env-file "$here/.env" "$@"; }

fail() {
  echo "$1" >&2
  exit 1
}

running() {
  for service; do
    docker ps --quiet --filter "label=com.docker.compose.project=$COMPOSE_PROJECT_NAME" \
      --filter "label=com.docker.compose.service=$service" --filter label=com.docker.compose.oneoff=False
  done
}

# Secrets are made once. Options given to this run are remembered for the next.
write_env() (
  umask 077
  cd "$here"
  touch .env
  chmod 600 .env
  [ -z "$(tail -c 1 .env)" ] || echo >>.env
  for name in NATS_SITE_PASSWORD NATS_BOT_PASSWORD REDIS_PASSWORD COOKIE_SECRET; do
    grep -q "^$name=." .env || echo "$name=$(./new-secret.sh)" >>.env
  done
  for name in DOMAIN HTTP_PORT HTTPS_PORT OUTER_PROXY PUBLIC_URL REDIS_MEMORY; do
    value=$(printenv $name) || continue
    { grep -v "^$name=" .env && echo "$name=$value"; } >.env.draft
    mv .env.draft .env
  done
)

become_ready() {
  for _ in $(seq 120); do
    states=$(docker inspect --format '{{.State.Health.Status}} {{.RestartCount}}' "$@")
    echo "$states" | grep -qv ' 0$' && return 1
    echo "$states" | grep -qv '^healthy' || return 0
    sleep 1
  done
  return 1
}

# New copies start beside the old ones, which go only once all the new ones are ready.
start() {
  write_env
  compose up --detach nats redis caddy
  compose rm --force $services >/dev/null
  old=$(running $services) scales="" new=""
  for name in $services; do
    copies=$(running $name | wc -l)
    scales="$scales --scale $name=$((copies > 0 ? copies * 2 : 1))"
  done
  compose up --detach --no-recreate $scales $services
  for id in $(running $services); do
    case $old in *$id*) ;; *) new="$new $id" ;; esac
  done
  if ! become_ready $new; then
    for id in $new; do docker logs --tail 3 $id >&2; done
    docker rm --force $new >/dev/null
    fail "The new copies did not become ready, and were removed. Any old ones still serve."
  fi
  [ -z "$old" ] || { docker stop $old && docker rm $old; } >/dev/null
  domain=$(sed -n 's/^DOMAIN=//p' "$here/.env")
  echo "Pişti is ready: $(if [ -n "$domain" ]; then echo "https://$domain"; else echo "http://$(compose port caddy 80 | head -n 1)"; fi)"
}

# Through a file: written to a pipe, a snapshot ends in a marker that Redis cannot load.
backup() {
  umask 077
  docker exec --user redis --workdir /data "$(running redis)" \
    sh -ec 'redis-cli --rdb backup.rdb >&2; cat backup.rdb; rm backup.rdb' >"$1.draft"
  mv "$1.draft" "$1"
}

# Redis reads only its append-only folder, so the snapshot becomes the base file of a new one.
restore() {
  [ -r "$1" ] || fail "Cannot read $1."
  write_env
  in_volume() { compose run --rm --no-deps -T --user redis redis sh -ec "cd /data; $1"; }
  compose up --detach redis
  in_volume 'rm -rf restored; mkdir restored; cd restored
    cat >appendonly.aof.1.base.rdb
    echo "file appendonly.aof.1.base.rdb seq 1 type b" >appendonly.aof.manifest
    redis-check-rdb *.rdb >/dev/null
    redis-check-aof *.manifest >/dev/null' <"$1" || fail "$1 is not a whole backup. Nothing was changed."
  paused=$(running $services)
  [ -z "$paused" ] || docker stop $paused >/dev/null
  compose stop redis
  in_volume 'rm -rf replaced; [ ! -d appendonlydir ] || mv appendonlydir replaced; mv restored appendonlydir' </dev/null
  compose start redis
  [ -z "$paused" ] || { docker start $paused >/dev/null && become_ready $paused; } ||
    fail "The services are not ready: see \`$0 logs\`."
}

# Compose looks for a service's copy number 1, which is gone after an upgrade.
exec_in_running() {
  for word; do
    id=$(running "$word" | head -n 1)
    [ -z "$id" ] || break
  done
  [ -n "${id:-}" ] || fail "Name a service that is running: see \`$0 ps\`."
  compose exec --index "$(docker inspect --format '{{index .Config.Labels "com.docker.compose.container-number"}}' $id)" "$@"
}

case ${1:-} in
  "") sed -n '2,5s/^# //p' "$0" ;;
  start) start ;;
  exec) shift && exec_in_running "$@" ;;
  backup | restore) "$1" "${2:?name the file of the backup}" ;;
  *) { [ -f "$here/.env" ] || write_env; } && compose "$@" ;;
esac
