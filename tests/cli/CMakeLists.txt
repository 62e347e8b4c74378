sfumato_tests(LINK sfumato_io PkgConfig::codecs NEEDS sfumato-cli)
