"""python -m rps_gui"""

from rps_gui.cli import main

raise SystemExit(main())
