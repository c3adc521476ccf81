"""What is in the image, without starting it."""

import mmap
import os
import re
from fnmatch import fnmatch
from pathlib import Path

import pytest

from tests.support.server import PROJECT, run
from trial.card import IMAGE, UPDATE

# The firmware's files, the device tree, and the tree's name for what works the card's slot.
PIS = {
    "3-model-b-plus": (
        ["bootcode.bin", "start.elf", "fixup.dat"],
        "bcm2837-rpi-3-b-plus.dtb",
        "brcm,bcm2835-sdhost",
    ),
    "4-model-b": (["start4.elf", "fixup4.dat"], "bcm2711-rpi-4-b.dtb", "brcm,bcm2711-emmc2"),
}
# Besides the slot: its power, and the light.
EARLY = ("regulator-gpio", "regulator-fixed", "gpio-leds")


@pytest.fixture(scope="module")
def boot(card, folder):
    return card.boot.copy_to(folder / "boot")


@pytest.fixture(scope="module")
def root(card, folder):
    (root := folder / "root").mkdir()
    run("debugfs", "-R", f"rdump /etc /usr/lib/modules /usr/lib/firmware {root}", card.ext4(2))
    return root


def drivers(root, compatible):
    """The kernel's modules for such a device. One that is built in is None."""
    (modules,) = (root / "modules").iterdir()
    device = f"of:NxTxC{compatible}"
    aliases = re.findall(r"alias (of:\S+) (\S+)", (modules / "modules.alias").read_text())
    built_in = re.findall(r"alias=(of:[^\0]+)", (modules / "modules.builtin.modinfo").read_text())
    every = [*aliases, *((each, None) for each in built_in)]
    return {module for alias, module in every if fnmatch(device, alias)}


def test_the_checksums_and_the_list_of_versions(card, figures):
    run("sha256sum", "--check", f"{IMAGE}.sha256", f"{UPDATE}.sha256", cwd=IMAGE.parent)
    listed = Path(str(IMAGE).replace(".img.xz", ".packages.txt")).read_text().splitlines()
    versions = {name: version for _, name, version in map(str.split, listed)}
    assert {"linux-image-arm64", "hostapd", "trickbox", "fastapi"} <= set(versions)
    locked = re.search(r"^fastapi==(\S+)", (PROJECT / "requirements/box.txt").read_text(), re.M)
    assert versions["fastapi"] == locked[1]
    figures["Image, MB"] = f"{IMAGE.stat().st_size // 10**6}, or {card.written // 10**6} written"
    figures["Update file, MB"] = UPDATE.stat().st_size // 10**6
    figures["Kernel"] = versions["linux-image-arm64"]


def test_the_firmware_is_given_an_arm64_kernel_and_the_right_root(card, folder):
    kernel, initrd, words = card.as_the_firmware_would(folder / "as-read")
    assert kernel.read_bytes()[56:60] == b"ARM\x64"
    assert initrd.read_bytes().startswith(b"070701")  # cpio
    disk = run("sfdisk", "--disk-id", card.file).strip().removeprefix("0x")
    assert f"root=PARTUUID={disk}-02" in words.split()
    assert "\n" not in words


@pytest.mark.parametrize("model", PIS)
def test_each_pi_has_its_firmware_its_tree_and_its_radios_files(model, boot, root):
    firmware, tree, _ = PIS[model]
    assert all((boot / each).stat().st_size > 1000 for each in firmware)
    assert f"raspberrypi,{model}" in run("fdtget", boot / tree, "/", "compatible").split()
    for ending in ("bin", "clm_blob", f"raspberrypi,{model}.txt"):
        assert (root / f"firmware/brcm/brcmfmac43455-sdio.{ending}").stat().st_size


@pytest.mark.parametrize("model", PIS)
def test_each_pi_can_reach_its_card_with_only_the_initrd(model, boot, root):
    _, tree, slot = PIS[model]
    described = run("dtc", "--quiet", "-I", "dtb", "-O", "dts", boot / tree)
    names = re.findall(rb"/([\w-]+)\.ko", (boot / "initrd.img").read_bytes())
    in_initrd = {each.decode().replace("-", "_") for each in names}
    assert slot in described
    assert "ext4" in in_initrd
    for device in filter(described.__contains__, (slot, *EARLY)):
        assert drivers(root, device) & {None, *in_initrd}, device


def test_the_kernel_still_has_no_driver_for_a_pi_5s_slot(root):
    """When it has, the Pi 5 can be added."""
    assert drivers(root, "brcm,bcm2712-sdhci") == set()


def test_nobody_can_log_in_and_no_secret_is_shared(root, card):
    accounts = (root / "etc/shadow").read_text().splitlines()
    assert {each.split(":")[1] for each in accounts} <= {"*", "!", "!*"}
    assert (root / "etc/machine-id").read_text() == ""
    files = [each for each in (root / "etc").rglob("*") if each.is_file() and not each.is_symlink()]
    assert [each for each in files if b"PRIVATE KEY" in each.read_bytes()] == []
    listed = run("debugfs", "-R", "ls -p /", card.ext4(3)).split()
    assert [each.split("/")[5] for each in listed] == [".", "..", "lost+found"]


def test_nothing_names_the_computer_that_made_it_or_its_mirrors(card, root):
    settings = ("MIRROR", "SECURITY_MIRROR", "PIP_INDEX_URL")
    own = [f"{PROJECT}/", *filter(None, map(os.environ.get, settings))]
    with card.file.open("rb") as file, mmap.mmap(file.fileno(), card.written, prot=1) as whole:
        assert whole.find(b"/opt/trickbox/lib/appliance/club/box.py") > 0
        assert [each for each in own if whole.find(each.encode()) >= 0] == []
    assert not list(root.glob("etc/apt/sources*"))
    assert (root / "etc/hostname").read_text() == "trickbox\n"
