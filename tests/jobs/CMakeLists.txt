sfumato_tests(LINK sfumato_jobs PkgConfig::codecs)
