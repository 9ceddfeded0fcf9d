"""Restrict sys.path to the standard library. Any Python loads this before the submission, including Python 2."""

import os
import sys

if __name__ == "sitecustomize":
    sys.path.remove(os.path.dirname(__file__))
    is_third_party = [os.path.basename(directory) in ("site-packages", "dist-packages") for directory in sys.path]
    del sys.path[(is_third_party + [True]).index(True) :]
