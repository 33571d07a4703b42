import sys

from spider_web.cli import main

sys.exit(main(sys.argv[1:]))
