import sys

import pytest

from figmill import UsageError
from figmill.models.extras import check_torchvision


def test_a_torchvision_for_another_torch_gets_one_message_with_the_cure(tmp_path, monkeypatch):
    (tmp_path / "torchvision.py").write_text("raise RuntimeError('operator torchvision::nms does not exist')")
    for name, version in (("torch", "2.13.0+cpu"), ("torchvision", "0.28.0")):
        (info := tmp_path / f"{name}-{version}.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "torchvision", raising=False)
    with pytest.raises(UsageError, match=r"torchvision 0\.28\.0 was not built for torch 2\.13\.0\+cpu .* one index"):
        check_torchvision()
