"""The first code that the one-folder app runs."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker of `simulate` goes no further
    if sys.platform != "win32":
        import truststore

        # The app's OpenSSL and curses would look for their files only where they were built.
        truststore.inject_into_ssl()
        os.environ.setdefault("TERMINFO_DIRS", "/etc/terminfo:/lib/terminfo:/usr/share/terminfo")

    from floppybox.cli.main import main

    main()
