#!/bin/sh
# Prints a Secret with fresh values, for `kubectl create -f -`, which never replaces one that exists.
set -eu
cat <<END
apiVersion: v1
kind: Secret
metadata: { name: secrets, namespace: pisti }
stringData:
END
for key in cookie-secret nats-site-password nats-bot-password nats-route-password redis-password; do
  echo "  $key: $("$(dirname "$0")/../new-secret.sh")"
done
