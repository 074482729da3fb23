"""Build the static edition into site/."""

import argparse
import shutil

from tools.site.assemble import MOST_FIRST_VISIT_BYTES, first_visit_size, server_address, site
from tools.site.cache import ROOT, write_files

parser = argparse.ArgumentParser(prog="python -m tools.site", description=__doc__)
parser.add_argument("--server", default="", help='the address of the server that "Play with a friend" opens')
try:
    server = server_address(parser.parse_args().server)
except ValueError as error:
    raise SystemExit(f"The site was not built. {error}") from None

files = site(server=server)
size = first_visit_size(files)
if size > MOST_FIRST_VISIT_BYTES:
    raise SystemExit(f"A first visit would fetch {size:,} bytes compressed, and may fetch {MOST_FIRST_VISIT_BYTES:,}.")
shutil.rmtree(ROOT / "site", ignore_errors=True)
write_files(ROOT / "site", files)
print(f"site/ is ready: {len(files)} files, {size / 1e6:.2f} MB for a first visit. `make preview` serves it.")
