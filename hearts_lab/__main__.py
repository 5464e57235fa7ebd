import sys

from hearts_lab.cli import main

sys.exit(main())
