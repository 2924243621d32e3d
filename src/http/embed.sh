#!/bin/sh
# Prints the C source of embedded.h. Each file is served under its own name, without its folder.
set -eu

content_type() {
    case $1 in
    *.html) echo 'text/html; charset=utf-8' ;;
    *.css) echo 'text/css; charset=utf-8' ;;
    *.js) echo 'text/javascript; charset=utf-8' ;;
    *.svg) echo 'image/svg+xml' ;;
    *.json) echo 'application/json' ;;
    *.yaml) echo 'application/yaml' ;;
    *)
        echo "$0: no content type is known for $1" >&2
        exit 1
        ;;
    esac
}

echo '#include "http/embedded.h"'
index=0
for file; do
    index=$((index + 1))
    echo "static const unsigned char data${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done

echo 'const struct embedded_file embedded_files[] = {'
index=0
for file; do
    index=$((index + 1))
    type=$(content_type "$file")
    echo "{\"/${file##*/}\", \"$type\", data$index, sizeof(data$index)},"
done
echo '{0}};'
