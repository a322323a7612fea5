"""Every Python name of the released commit still imports from its old path, and takes its old arguments."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from solrace import _moved
from tests.released.names import broken

RELEASED = json.loads(Path(__file__).with_name("names-ca0bfa5.json").read_text())


def python(code, folder=None):
    """A new interpreter, because what an import does can depend on what was imported before."""
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_no_released_name_is_broken():
    assert list(broken(RELEASED)) == []


def test_every_row_of_the_table_leads_somewhere():
    for old, new in _moved.MOVED.items():
        module, _, names = old.partition(":")
        import_module(f"solrace.{new.partition(':')[0]}")
        for name in names.split():
            getattr(import_module(f"solrace.{module}"), name)


@pytest.fixture
def shop(tmp_path):
    """A package that has been through every kind of move."""
    moved = {
        "till": "front.till",
        "till:Drawer": "front.till:CashBox",
        "misc:Shelf": "back",
        "misc:pay": "front.till",
        "front:Shelf count": "back",
        "front.count": "back",
        "front": "back",
        "gone": "back",
        "gone.inner": "back",
    }
    files = {
        "__init__.py": f"from solrace._moved import install\ninstall('shop', {moved})",
        "back.py": "class Shelf: ...\ndef count(): return 3\nLIMIT = 7\ntill = 'not the module'",
        "front/__init__.py": "__all__ = ['SIGN']\nSIGN = 'open'",
        "front/till.py": "class CashBox: ...\ndef pay(): ...",
    }
    for name, text in files.items():
        (tmp_path / "shop" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "shop" / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize(
    "code",
    [
        "import shop.till, shop.front.till as new; assert shop.till.pay is new.pay",
        "from shop.till import Drawer; from shop.front.till import CashBox; assert Drawer is CashBox",
        "from shop.misc import *; from shop import back; assert Shelf is back.Shelf and pay",
        "from shop.front import *; assert (SIGN, count()) == ('open', 3)",
        "from shop.front import LIMIT, till; assert LIMIT == 7 and till.CashBox",
        "import shop.front.count; from shop.front import count; assert count() == 3",
        "from shop.gone.inner import Shelf",
        "import shop.misc, shop.front; assert not hasattr(shop.misc, 'x') and not hasattr(shop.front, 'x')",
        "import sys, shop.misc, shop.front; assert 'shop.back' not in sys.modules",
    ],
)
def test_each_kind_of_move(shop, code):
    python(code, shop)
