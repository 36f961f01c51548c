"""The first code that the one-folder app runs."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker of `simulate` goes no further
    if sys.platform != "win32":
        # The app's OpenSSL and curses would look for their files where they were built. On a
        # player's machine that folder is missing, or else holds files that must not be trusted.
        for name in ("OPENSSL_CONF", "SSL_CERT_FILE", "SSL_CERT_DIR"):
            os.environ.setdefault(name, os.devnull)
        os.environ.setdefault("TERMINFO_DIRS", "/etc/terminfo:/lib/terminfo:/usr/share/terminfo")

        import truststore

        truststore.inject_into_ssl()  # it finds the system's own certificates

    from floppybox.cli.main import main

    main()
