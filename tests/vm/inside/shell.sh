#!/bin/bash
# Runs each script that the host sends, ended by a NUL, and answers with its output and status.
export HOME=/root SYSTEMD_PAGER=
printf 'ready\0'
while IFS= read -r -d '' script; do
    output=$(set -e; eval "$script" </dev/null 2>&1)
    printf '%d %s\0' $? "$output"
done
