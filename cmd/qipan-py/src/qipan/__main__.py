"""The qipan command, which the package carries."""

import os
import subprocess
import sys

from ._bridge import binary


def main() -> None:
    command = [binary(), *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
