"""Open documents and files on disk, analysed lazily and kept up to date."""
