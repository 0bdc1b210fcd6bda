"""A published site carries all that it needs to translate."""

import subprocess
import sys
import zipfile
from io import BytesIO

from linework.engine.files.zipping import zipped
from linework.web.site.engine_files import engine_files


def test_the_site_s_engine_translates_with_no_installed_library(tmp_path):
    zipfile.ZipFile(BytesIO(zipped(engine_files(with_studio=False)))).extractall(tmp_path)
    program = "from linework.engine.core.translation import *; speak('es'); print(all_of('ab'))"
    done = subprocess.run([sys.executable, "-E", "-S", "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("a y b\n", "")
