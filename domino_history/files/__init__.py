"""Reading YAML into typed objects that remember their lines, and writing files safely."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent

#: The folder with `rulesets/`, `archive/` and `book/`: inside the package in a wheel, beside it in a checkout.
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent
