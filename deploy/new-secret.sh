#!/bin/sh
# Prints 192 random bits. The letter in front keeps NATS from reading them as a number.
set -eu
bits=$(od -An -N24 -tx1 /dev/urandom)
echo "p$bits" | tr -d ' \n'
