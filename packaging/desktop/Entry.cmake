# Writes sfumato.desktop for the formats that catalogue.json lists, which is what `sfumato-cli filters --json` printed.
file(READ catalogue.json catalogue)
string(JSON formats GET "${catalogue}" formats)
string(REGEX MATCHALL "[a-z]+/[a-z0-9.+-]+" media_types "${formats}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/sfumato.desktop.in sfumato.desktop @ONLY)
file(TOUCH sfumato.desktop)
