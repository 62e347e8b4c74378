sfumato_library(editor MOC PUBLIC sfumato_engine sfumato_io sfumato_jobs)
