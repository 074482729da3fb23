import shutil

from tools.site.assemble import MOST_COMPRESSED_BYTES, compressed_size, site
from tools.site.cache import ROOT, write_files

files = site()
size = compressed_size(files)
if size > MOST_COMPRESSED_BYTES:
    raise SystemExit(f"The site would be {size:,} bytes compressed, and may be {MOST_COMPRESSED_BYTES:,}.")
shutil.rmtree(ROOT / "site", ignore_errors=True)
write_files(ROOT / "site", files)
print(f"site/ is ready: {len(files)} files, {size / 1e6:.1f} MB compressed. `make preview` serves it.")
