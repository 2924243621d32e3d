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

# Prints standard input as a struct slice.
slice() {
    echo '{(const char *)(const unsigned char[]){'
    od -An -v -tu1 | awk '{ size += NF; gsub(/[0-9]+/, "&,"); print } END { print "}, " size "}," }'
}

echo '#include "http/embedded.h"'
echo 'const struct embedded_file embedded_files[] = {'
for file; do
    type=$(content_type "$file")
    echo "{\"/${file##*/}\", \"$type\","
    slice <"$file"
    gzip -9n <"$file" | slice
    echo '},'
done
echo '{0}};'
